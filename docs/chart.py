"""Draws images/speed.svg from the first table of speed.md."""

from pathlib import Path

DOCS = Path(__file__).parent
LEFT, WIDTH, ROW, TOP = 150, 520, 22, 40


def ratios() -> list[tuple[str, list[float]]]:
    """Each row's name, and its ratio in each run."""
    table = next(block for block in (DOCS / "speed.md").read_text().split("\n\n") if block.startswith("|"))
    rows = [[cell.strip(" `*") for cell in line.split("|")[1:]] for line in table.splitlines()[2:]]
    return [(f"{row[0]} {row[1]}", [float(ratio) for ratio in row[3].split(",")]) for row in rows]


def chart(rows: list[tuple[str, list[float]]]) -> str:
    scale = WIDTH / max(min(runs) for _, runs in rows)
    height = TOP + ROW * len(rows) + 24
    parts = [
        '<rect width="100%" height="100%" fill="#10151f"/>',
        '<text x="12" y="24" font-weight="bold">Times as fast as the best library, in the worst of three runs</text>',
    ]
    for index, (name, runs) in enumerate(rows):
        y, length = TOP + ROW * index, min(runs) * scale
        parts += [
            f'<text x="{LEFT - 8}" y="{y + 13}" text-anchor="end">{name}</text>',
            f'<rect x="{LEFT}" y="{y}" width="{length:.0f}" height="{ROW - 6}" fill="#ffa726"/>',
            f'<text x="{LEFT + length + 6:.0f}" y="{y + 13}">{min(runs)}</text>',
        ]
    parts += [
        f'<path d="M{LEFT + scale:.0f} {TOP - 4}V{height - 24}" stroke="#e8edf5"/>',
        f'<text x="{LEFT + scale:.0f}" y="{height - 9}" text-anchor="middle">the best library</text>',
    ]
    style = 'font-family="sans-serif" font-size="13" fill="#e8edf5"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{LEFT + WIDTH + 50}" height="{height}" {style}>'
    return "\n".join([opening, *parts, "</svg>\n"])


(DOCS / "images/speed.svg").write_text(chart(ratios()))
