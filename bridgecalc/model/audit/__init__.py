"""Whether a set of deals looks fairly dealt.

Deals are independent, but the four hands of one deal are not. So every figure is a total of one
number a deal, whose exact distribution (`laws`) gives the distribution of the total (`totals`).
`census` counts what the deals hold, and `verdict` runs the tests.
"""
