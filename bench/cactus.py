"""A cactus plot as SVG: how many pairs each tool decides within a given time for one pair."""

import math
from html import escape

WIDTH, HEIGHT = 720, 400
LEFT, RIGHT, TOP, BOTTOM = 64, 700, 44, 348
FASTEST = 1e-3
# An image cannot see the page's theme, so these keep a contrast of 3.5 or more with both white and near-black.
INK = "#7d7d7d"
STYLES = [("#2b7de9", "none"), ("#d1600f", "7 4"), ("#1f9457", "2 4")]


def cactus(series, pairs, limit):
    """`series` maps a tool to the seconds of each pair that it decided, out of `pairs`."""

    def x(seconds):
        share = math.log(min(max(seconds, FASTEST), limit) / FASTEST) / math.log(limit / FASTEST)
        return round(LEFT + share * (RIGHT - LEFT), 1)

    def y(decided):
        return round(BOTTOM - decided / pairs * (BOTTOM - TOP), 1)

    def text(at_x, at_y, words, anchor="middle", more=""):
        return f'<text x="{at_x}" y="{at_y}" text-anchor="{anchor}" {more}>{escape(words)}</text>'

    def rule(path):
        return f'<path d="{path}" stroke="{INK}" stroke-opacity="0.3"/>'

    labels = {name: f"{name}: {len(times) / pairs:.1%} decided" for name, times in series.items()}
    parts = [f"<title>{escape('; '.join(labels.values()))}, of {pairs:,} pairs</title>"]
    for percent in range(0, 101, 25):
        level = y(pairs * percent / 100)
        parts += [rule(f"M{LEFT} {level}H{RIGHT}"), text(LEFT - 8, level + 5, f"{percent}%", "end")]
    for seconds in [*(10.0**power for power in range(-3, 4) if 10.0**power < limit / 1.9), limit]:
        label = f"{seconds * 1000:g} ms" if seconds < 1 else f"{seconds:g} s"
        parts += [rule(f"M{x(seconds)} {TOP}V{BOTTOM}"), text(x(seconds), BOTTOM + 20, label)]
    parts.append(text((LEFT + RIGHT) / 2, HEIGHT - 8, "time allowed for one pair"))
    parts.append(text(-(TOP + BOTTOM) / 2, 15, f"decided, of {pairs:,} pairs", more='transform="rotate(-90)"'))
    for position, ((name, times), (colour, dashes)) in enumerate(zip(series.items(), STYLES, strict=False)):
        # One step for each pixel keeps the file small.
        steps = {round(x(seconds)): y(rank) for rank, seconds in enumerate(sorted(times), 1)}
        curve = f"M{LEFT} {BOTTOM}" + "".join(f"H{across}V{up}" for across, up in steps.items()) + f"H{RIGHT}"
        key = LEFT + position * (RIGHT - LEFT) // len(series)
        stroke = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'
        parts += [f'<path d="{curve}M{key} 18h30" {stroke}/>', text(key + 38, 23, labels[name], "start")]
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" fill="{INK}"'
    return "\n".join([f'{head} font-family="system-ui, sans-serif" font-size="14">', *parts, "</svg>\n"])
