"""Figures as Markdown tables, and as the one chart."""

from statistics import median


def spread(values):
    """The median, then the least and the most."""
    return f"{median(values):.1f} ({min(values):.1f}-{max(values):.1f})"


def table(head, rows):
    for row in (head, ["---"] * len(head), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)


def chart(figures):
    """A panel of bars for each figure, at its medians."""
    marks = []
    for panel, (title, by_server) in enumerate(figures.items()):
        left, longest = 20 + 290 * panel, max(map(median, by_server.values()))
        marks.append(f'<text x="{left}" y="28" font-weight="bold">{title}</text>')
        for row, (name, values) in enumerate(by_server.items()):
            top, width = 44 + 30 * row, 140 * median(values) / longest
            fill = "#b8400a" if row == 0 else "#a39885"
            marks += [
                f'<text x="{left}" y="{top + 15}">{name}</text>',
                f'<rect x="{left + 84}" y="{top}" width="{width:.0f}" height="20" fill="{fill}"/>',
                f'<text x="{left + 90 + width:.0f}" y="{top + 15}">{median(values):.1f}</text>',
            ]
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 890 144" font-family="sans-serif"'
            ' font-size="14" fill="#26201b">',
            '<rect width="890" height="144" rx="8" fill="#fffbf4"/>',
            *marks,
            "</svg>\n",
        ]
    )
