def best(q, state):
    value = q.get((state, 0), 0.0)
    for action in range(1, 3):
        v = q.get((state, action), 0.0)
        if v > value:
            value = v
    return value


def work():
    q, visits = {}, {}
    state, seed = 0, 1
    for _ in range(60000):
        seed = (seed * 1103515245 + 12345) % 2147483648
        action = seed // 65536 % 3
        following = (state + action * action + 499) % 500
        reward = 0.0
        if following % 50 == 0:
            reward = 1.0
        k = (state, action)
        old = q.get(k, 0.0)
        q[k] = old + 0.5 * (reward + 0.75 * best(q, following) - old)
        visits[following] = visits.get(following, 0) + 1
        state = following
    return len(q) + visits.get(7, 0) + int(1000 * best(q, 1))
