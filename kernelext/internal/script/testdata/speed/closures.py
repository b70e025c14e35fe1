def alpha_beta(moves_of, play, s, alpha, beta):
    global nodes
    nodes += 1
    moves = moves_of(s)
    if moves == 0:
        return -1
    move = 1
    while move <= moves and alpha < beta:
        alpha = max(alpha, -alpha_beta(moves_of, play, play(s, move), -beta, -alpha))
        move += 1
    return alpha


def work():
    global nodes
    nodes = 0
    most = 3
    score = alpha_beta(lambda heap: min(heap, most), lambda heap, take: heap - take, 23, -2, 2)
    return nodes + score
