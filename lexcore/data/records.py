"""Results as plain records: one shape for the page, the terminal, CSV and JSON."""

Cell = str | int | float | bool | None
Record = dict[str, Cell]
Records = list[Record]


def grid(table: Records) -> tuple[list[str], list[list[Cell]]]:
    """The column names, and the cells of each record in that order."""
    header = list(dict.fromkeys(name for record in table for name in record))
    return header, [[record.get(name) for name in header] for record in table]
