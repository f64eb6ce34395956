"""Seeded values of any shape, legal or not."""

TEXTS = ("", "Plain", "<b onload=x>&\"'", "神楽 🗡", "two\nlines")
EXPRESSIONS = ("2", "-1", "level", "level > 1", "1 / (level - 1)", "nothing_known", "it.name", "max([1, 2])")
DICE = ("d6", "2d10", "{rating}d6", "{nothing_known}")


def calculation(shape, chance):
    """Something that can be read, as a file's reader demands, though it may have no result. None for other fields."""
    if shape.field.gives == "dice":
        return chance.choice(DICE)
    if shape.kind == "formula" or shape.field.gives not in ("", "text"):
        return chance.choice([*EXPRESSIONS, *([-2, 1, 3] if shape.kind == "formula" else [])])
    return None


def arbitrary(shape, rules, chance, depth=0):
    if (expression := calculation(shape, chance)) is not None:
        return expression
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


def awkward(shape, rules, random, words=(), catalog=""):
    """Harsher than `arbitrary`: numbers at their limits, empty ids, and half-filled entries over the game's own.

    `words` may turn up as any text, so that an id of one catalog meets a field of another.
    """
    field = shape.field
    if (expression := calculation(shape, random)) is not None:
        return expression

    def part(child, catalog=""):
        return awkward(child, rules, random, words, catalog)

    if shape.kind == "record":
        # Entries that all claim one another's earlier ids would contradict each other.
        fields = {name: child for name, child in shape.fields.items() if name != "formerly"}
        return {name: part(child, name) for name, child in fields.items() if random.random() < 0.6}
    if shape.kind == "list":
        return [part(shape.item) for _ in range(random.randrange(11 if field.rows < 99 else 5))]
    if shape.kind == "map":
        return {part(shape.key, catalog): part(shape.item) for _ in range(random.randrange(4))}
    if shape.kind in ("int", "float"):
        return max(field.low, min(field.high, random.choice([field.low, field.high, *range(-1, 7), *range(3)])))
    if shape.kind == "text":
        known = [key for name in (catalog if field.defines else field.ref).split() for key in rules.get(name, ())]
        # Half the time one of the first few, so that a character's choices meet its own half-filled entries.
        return random.choice([*known[: random.choice([2, None])], *words, "odd", "odd" if field.defines else ""])
    return random.choice(shape.choices or [True, False])


def keeps(new, old):
    """Whether every choice of `old` is in `new`. An empty text is no choice, and more points may join those spent."""
    if isinstance(old, dict):
        return all(key in new and keeps(new[key], held) for key, held in old.items())
    if isinstance(old, list):
        return all(map(keeps, new, old)) and len(new) >= len(old)
    return new >= old if type(old) is int else old in (new, "")
