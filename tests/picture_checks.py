"""What a reader would notice at once in a picture."""

from itertools import combinations


def visible_texts(ax):
    texts = [ax.title, *ax.texts]
    if ax.axison:
        for axis in (ax.xaxis, ax.yaxis):
            low, high = sorted(axis.get_view_interval())
            ticks = zip(axis.get_majorticklocs(), axis.get_majorticklabels(), strict=False)
            texts += [axis.label, *(label for at, label in ticks if low <= at <= high)]
    return [text for text in texts if text.get_visible() and text.get_text().strip()]


def layout_faults(figure):
    """Each text that is cut off, and each pair that overlaps."""
    figure.draw_without_rendering()
    texts = [text for ax in figure.axes for text in visible_texts(ax)]
    boxes = [(text.get_text(), text.get_window_extent().padded(-1)) for text in texts]
    cut = [text for text, box in boxes if not all(figure.bbox.contains(*p) for p in box.corners())]
    return cut + [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.overlaps(other)]
