"""What the core tells a person. Wording and values stay apart, so that the window can translate."""


class Message:
    """A sentence with named gaps, and the values that fill them."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class InputError(ValueError):
    """Data or settings that cannot be used. The text names the cause and the way out."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = Message(template, **values)
        super().__init__(template)

    def __str__(self) -> str:
        return str(self.message)
