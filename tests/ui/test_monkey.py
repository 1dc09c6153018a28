from tests.ui.monkey import Monkey


def test_random_use_raises_nothing_and_leaves_nothing_stale(window):
    monkey = Monkey(window, seed=1)
    for _ in range(400):
        monkey.step()
    assert monkey.compared >= 5
