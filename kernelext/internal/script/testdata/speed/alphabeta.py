LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Position:
    def __init__(self, cells, turn):
        self.cells, self.turn = cells, turn

    def moves(self):
        return [i for i, c in enumerate(self.cells) if c == 0]

    def play(self, move):
        cells = self.cells[:]
        cells[move] = self.turn
        return Position(cells, -self.turn)

    def lost(self):
        foe = -self.turn
        for a, b, c in LINES:
            if self.cells[a] == foe and self.cells[b] == foe and self.cells[c] == foe:
                return True
        return False


def alpha_beta(s, alpha, beta):
    global nodes
    nodes += 1
    if s.lost():
        return -1
    moves = s.moves()
    if not moves:
        return 0
    for move in moves:
        score = -alpha_beta(s.play(move), -beta, -alpha)
        if score > alpha:
            alpha = score
        if alpha >= beta:
            break
    return alpha


def work():
    global nodes
    nodes = 0
    score = alpha_beta(Position([0] * 9, 1), -2, 2)
    return nodes + score
