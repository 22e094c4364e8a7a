"""From JSON's trees to sets of records.

All the values under one key are looked at together, so that records of a kind get one shape.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.documents.data.json_shapes import Rows, are_named, as_rows, is_object
from semsim_prolog.documents.data.json_syntax import Branch, Node, Scalar
from semsim_prolog.documents.data.sets import Keys, SetBuilder
from semsim_prolog.documents.document import Origin
from semsim_prolog.documents.records import Datum, Record, RecordSet


class _Member(NamedTuple):
    node: Node
    where: str
    parent: Record | None


class Shaper:
    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self._builders: list[SetBuilder] = []

    def builder(self, titles: Iterable[str], *, is_table: bool = False) -> SetBuilder:
        self._builders.append(SetBuilder(self._origin, titles, is_table=is_table))
        return self._builders[-1]

    def add_root(self, node: Node) -> None:
        root = self.builder(())
        self.add_values(root, (), [root.record("")], [node])

    def finish(self) -> list[RecordSet]:
        """An outermost record that only wraps others is left out."""
        sets = [builder.finish() for builder in self._builders]
        firsts = (record for each in sets if not each.blanks for record in each.records[:1])
        wrappers = {record for record in firsts if not (record.where or record.data)}
        for record in (record for each in sets for record in each.records):
            record.parent = None if record.parent in wrappers else record.parent
        return [each for each in sets if each.records and each.records[0] not in wrappers]

    def add_values(
        self, into: SetBuilder, keys: Keys, owners: Sequence[int], nodes: Sequence[Node]
    ) -> None:
        """Each of the `nodes` is what its owner, a record of `into`, has under `keys`."""
        objects: list[tuple[int, Branch]] = []
        members: list[_Member] = []
        tables: list[tuple[Rows, _Member]] = []
        for owner, node in zip(owners, nodes, strict=True):
            if isinstance(node, Scalar) or not node.values:
                _add_datum(into, keys, owner, node)
            elif rows := as_rows(node):
                tables.append((rows, _member(into, keys, owner, node)))
            elif node.keys is not None:
                objects.append((owner, node))
            else:
                _, where, parent = _member(into, keys, owner, node)
                for item, value in enumerate(node.values):
                    if isinstance(value, Scalar):
                        _add_datum(into, keys, owner, value, item)
                    else:
                        members.append(_Member(value, f"{where}[{item}]", parent))
        titles = (*into.set.titles, *keys)
        if are_named([node for _, node in objects]):
            self._add_named(titles, [_member(into, keys, *each) for each in objects])
        else:
            self._add_fields(into, keys, objects)
        if members:
            self._add_members(titles, members)
        if tables:
            self._add_tables(titles, tables)

    def _add_fields(self, into: SetBuilder, keys: Keys, objects: list[tuple[int, Branch]]) -> None:
        fields = ((o, *pair) for o, node in objects for pair in _taken_pairs(node))
        self._add_by_key(into, keys, fields)

    def _add_by_key(
        self, into: SetBuilder, keys: Keys, fields: Iterable[tuple[int, str, Node]]
    ) -> None:
        groups: dict[str, tuple[list[int], list[Node]]] = defaultdict(lambda: ([], []))
        for owner, key, value in fields:
            owners, values = groups[key]
            owners.append(owner)
            values.append(value)
        for key in list(groups):
            self.add_values(into, (*keys, key), *groups.pop(key))

    def _add_members(self, titles: Keys, members: list[_Member]) -> None:
        into = self.builder(titles)
        owned = [(into.record(where, parent), node) for node, where, parent in members]
        self._add_fields(into, (), [(owner, node) for owner, node in owned if is_object(node)])
        if arrays := [(owner, node) for owner, node in owned if not is_object(node)]:
            self.add_values(into, (), *zip(*arrays, strict=True))

    def _add_named(self, titles: Keys, groups: list[_Member]) -> None:
        into = self.builder(titles)
        objects = []
        for group, where, parent in groups:
            for key, node in _taken_pairs(group):
                assert isinstance(node, Branch)
                assert node.name
                owner = into.record(f"{where}.{key}" if where else key, parent)
                _add_datum(into, (), owner, node.name)
                objects.append((owner, node))
        self._add_fields(into, (), objects)

    def _add_tables(self, titles: Keys, tables: list[tuple[Rows, _Member]]) -> None:
        into = self.builder(titles, is_table=True)

        def fields() -> Iterator[tuple[int, str, Node]]:
            for (heads, rows, step), (_, where, parent) in tables:
                for label, cells in rows:
                    owner = into.record(f"{where}{step}{label}" if where else label, parent)
                    yield from ((owner, *pair) for pair in zip(heads, cells, strict=True))

        self._add_by_key(into, (), fields())


def _taken_pairs(node: Node) -> Iterator[tuple[str, Node]]:
    """The tree is used up as the records grow, so that memory never holds both whole."""
    assert isinstance(node, Branch)
    pairs = zip(node.keys or (), node.values, strict=True)
    node.keys, node.values = [], []
    return pairs


def _member(of: SetBuilder, keys: Keys, owner: int, node: Node) -> _Member:
    record = of.set.records[owner]
    where = (", " if of.set.is_table else ".").join(filter(None, (record.where, ".".join(keys))))
    return _Member(node, where, record)


def _add_datum(
    into: SetBuilder, keys: Keys, owner: int, node: Node, item: int | None = None
) -> None:
    column = into.column(keys)
    if isinstance(node, Branch):
        into.data[owner].append(Datum(column, "", node.start, node.end))
    elif node.value == "":
        into.set.blanks.setdefault(into.set.records[owner], []).append(Datum(column, *node, item))
    else:
        into.data[owner].append(Datum(column, *node, item))
