LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def winner(board):
    for a, b, c in LINES:
        if board[a] != 0 and board[a] == board[b] and board[b] == board[c]:
            return board[a]
    return 0


def minimax(board, player):
    global nodes
    nodes += 1
    w = winner(board)
    if w != 0:
        return w * player
    best = -2
    for i in range(9):
        if board[i] == 0:
            board[i] = player
            score = -minimax(board, -player)
            board[i] = 0
            if score > best:
                best = score
    if best == -2:
        return 0
    return best


def work():
    global nodes
    nodes = 0
    score = minimax([1, 0, 0, 0, 0, 0, 0, 0, 0], -1)
    return nodes + score
