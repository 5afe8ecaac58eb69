"""Reports out: what a dice period showed to everybody, as posts and as a dice log.

period = period_of(log, number)
report = report_of(presenter, period, view, Footer(...))
parts = written(report, "bbcode", language)
page = dice_file(dice_log(presenter, period, title), language)
"""
