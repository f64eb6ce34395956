"""Something to send: its link, its QR code if that can be read, and its file."""

from contextlib import suppress

from ..core.files.link import packed
from ..core.language import remembered
from ..core.refusal import Refusal
from ..core.shape import Json
from .markup import Html, button, html, joined

QR_LENGTH = 850
"""Longer links make a code too dense for a phone's camera."""
MESSAGE_LENGTH = 2000
"""Discord's limit."""
LINK_LENGTH = 8000
"""Past this, what a GM sends is a file alone, since mail and chat would cut its link."""


def sent_html(key: str, label: str, page: str, sent: Json, download: Html) -> Html:
    """A pack, an invitation or an award, which `page` opens. `download` is the attribute that gives its file."""
    file = html("<p>{}</p>", button("Download the file", download, "is-small"))
    with suppress(Refusal):
        if len(link := f"{page}#{packed(sent)}") <= LINK_LENGTH:
            return joined([link_html(key, label, link), file])
    return html('<p class="rw-gap">This is too long for a link, so send it as a file.</p>{}', file)


def link_html(key: str, label: str, link: str) -> Html:
    return html(
        '<div class="rw-namer"><input type="text" id="{key}" readonly aria-label="{label}" value="{link}">{copy}</div>'
        "{code}",
        key=key,
        label=label,
        link=link,
        copy=button("Copy the link", html('data-command="copy-link" value="{}"', key), "is-primary"),
        code=_qr_code(link) if len(link) <= QR_LENGTH else _too_long(len(link)),
    )


def _too_long(length: int) -> Html:
    return html(
        '<p class="rw-gap">At {length} characters this link is too long for {uses}. It still works, but the '
        "file is easier to send.</p>",
        length=f"{length:,}",
        uses="a QR code or a Discord message" if length > MESSAGE_LENGTH else "a QR code",
    )


@remembered(2)
def _qr_code(link: str) -> Html:
    import segno  # Not needed until a link is shown, so it stays off the start-up path.

    # Compressed text looks random under any mask, and trying all eight takes most of the time.
    code = segno.make_qr(link, error="l", mask=2, boost_error=False)
    image = code.svg_data_uri(dark="#000", light="#fff", omitsize=True)
    return html('<img class="rw-qr" alt="QR code of the link" src="{}">', image)
