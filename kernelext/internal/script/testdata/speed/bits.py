DIRECTIONS = [1, 6, 7, 8]


def won(stones):
    for d in DIRECTIONS:
        pairs = stones & (stones >> d)
        if pairs & (pairs >> (2 * d)) != 0:
            return True
    return False


def count(stones):
    n = 0
    while stones != 0:
        stones &= stones - 1
        n += 1
    return n


def work():
    total, x = 0, 88172645463325252
    for _ in range(40000):
        x ^= (x << 13) & 0xFFFFFFFFFFFFFFFF
        x ^= x >> 7
        x ^= (x << 17) & 0xFFFFFFFFFFFFFFFF
        stones = x & (x >> 9) & 0xFDFBF7EFDFBF
        if won(stones):
            total += 100
        total += count(stones)
    return total
