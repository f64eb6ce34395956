"""Seeded values of any shape, legal or not."""

TEXTS = ("", "Plain", "<b onload=x>&\"'", "神楽 🗡", "two\nlines")


def arbitrary(shape, rules, chance, depth=0):
    if shape.field.ref:
        known = [key for catalog in shape.field.ref.split() for key in rules.get(catalog, ())]
        return chance.choice(known) if known and chance.random() < 0.95 else "nothing-known"
    if shape.kind == "record":
        fields = [(name, child) for name, child in shape.fields.items() if chance.random() < 0.7 / (1 + depth)]
        return {name: arbitrary(child, rules, chance, depth + 1) for name, child in fields}
    count = range(chance.randint(0, 3))
    if shape.kind == "list":
        return [arbitrary(shape.item, rules, chance, depth) for _ in count]
    if shape.kind == "map":
        keys = [arbitrary(shape.key, rules, chance) if shape.key.field.ref else f"own-{place}" for place in count]
        return {key: arbitrary(shape.item, rules, chance, depth + 1) for key in keys}
    if shape.kind in ("int", "float"):
        number = chance.randint(-3, 7) + (chance.choice((0, 0.1, 0.35)) if shape.kind == "float" else 0)
        return min(max(number, shape.field.low), shape.field.high)
    return chance.choice(shape.choices or ((True, False) if shape.kind == "bool" else TEXTS))


def mutated(character, shape, rules, chance):
    """The character with a few of its fields replaced."""
    names = chance.sample([name for name in shape.fields if name != "schema"], chance.randint(1, 8))
    return character | {name: arbitrary(shape.fields[name], rules, chance) for name in names}
