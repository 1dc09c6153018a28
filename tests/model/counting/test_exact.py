import numpy as np
import pytest

from bridgecalc.model.counting.exact import DIGIT_BITS, Wide, product, row_products


def whole_numbers(bits, *shape):
    values = np.random.default_rng(bits).integers(0, 1 << bits, shape)
    return values.astype(np.float64), values.astype(object)


@pytest.mark.parametrize("bits", [3, 9, 14])
def test_products_either_side_of_2_to_the_53(bits):
    (left, exact_left), (right, exact_right) = whole_numbers(42, 5, 30), whole_numbers(bits, 30, 7)
    weights, exact_weights = whole_numbers(30, 5, 7)
    expected = (exact_left @ exact_right * exact_weights).sum(axis=1)
    assert row_products(weights, product(left, right)).integers() == expected.tolist()


@pytest.mark.parametrize(("left_bits", "right_bits"), [(10, 10), (30, 31), (44, 45)])
def test_sums_of_products_come_back_as_digits(left_bits, right_bits):
    left, exact_left = whole_numbers(left_bits, 40, 3)
    right, exact_right = whole_numbers(right_bits, 40, 4)
    total = Wide.zeros(3, 4)
    total.add_product(left, right)
    total.add_product(left, right)
    digits = total.digits(lambda _: None).astype(np.int64).astype(object).transpose(2, 0, 1)
    found = sum(digit << DIGIT_BITS * i for i, digit in enumerate(digits))
    assert found.tolist() == (2 * exact_left.T @ exact_right).tolist()
