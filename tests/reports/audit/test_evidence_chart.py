from dataclasses import replace

import pytest

from bridgecalc.model.audit.boards import example_boards
from bridgecalc.reports.audit.summary import audit_report
from bridgecalc.reports.plotting import plot_of
from bridgecalc.reports.style import Style


@pytest.mark.parametrize("is_biased", [False, True])
def test_only_a_test_that_shows_bias_reaches_the_top(is_biased):
    boards = example_boards()
    if is_biased:
        hands = boards.hands.copy()
        hands.sort(axis=1)
        boards = replace(boards, hands=hands)
    report = audit_report(boards, brief=True)
    plot = plot_of(report.chart, Style())
    axis, [bars] = plot.y_axis, plot.bars
    at_top = [top == axis.high for top in bars.tops]
    assert (axis.high, any(at_top)) == (1, is_biased)
    assert at_top == [row.extras["biased"] for row in report.table.rows]
