"""Answer an exercise on the site as a reader would."""


def form_of(page, name):
    return page.locator(f'form[data-name="{name}"]')


def answered(page, name, **parts):
    """Answer by keyboard, and give the place where the verdict appears."""
    form = form_of(page, name)
    for part, value in parts.items():
        if (button := form.locator(f'[type=radio][name="{part}"]')).count():
            button.and_(page.locator(f'[value="{value}"]')).press("Space")
        else:
            form.locator(f'[name="{part}"]').fill(str(value))
    page.keyboard.press("Shift+Enter" if "code" in parts else "Enter")
    return form.get_by_role("status")
