#include "ui/theme/style_controls.h"

#include "ui/theme/colors.h"
#include "ui/theme/shapes.h"

#include <algorithm>

namespace flowsieve::controls {

namespace {

constexpr double progressThickness = 6;

bool isHovered(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

/// How far a surface moves towards the text colour under the pointer.
double pressureOn(const QStyleOption& option)
{
    if (option.state.testFlag(QStyle::State_Sunken))
        return 0.14;
    return isHovered(option) ? 0.06 : 0;
}

QColor accentOf(const QStyleOption& option)
{
    return option.palette.color(QPalette::Link);
}

QRectF centered(const QRectF& outer, double width, double height)
{
    QRectF inner(0, 0, width, height);
    inner.moveCenter(outer.center());
    return inner;
}

} // namespace

void paintButton(QPainter& painter, const QStyleOption& option, bool primary)
{
    const QColor text = option.palette.color(QPalette::Text);
    if (primary) {
        paintPanel(painter, option.rect, controlRadius,
                   blend(accentOf(option), text, 2 * pressureOn(option)));
        if (hasKeyboardFocus(option))
            paintPanel(painter, option.rect.adjusted(2, 2, -2, -2), controlRadius - 2, Qt::transparent,
                       textColorOn(accentOf(option)));
        return;
    }
    const bool checked = option.state.testFlag(QStyle::State_On);
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const QColor fill = option.palette.color(checked ? QPalette::Highlight : QPalette::Button);
    const QColor outline = option.palette.color(enabled ? QPalette::Dark : QPalette::Mid);
    paintPanel(painter, option.rect, controlRadius, blend(fill, text, pressureOn(option)),
               checked || hasKeyboardFocus(option) ? accentOf(option) : outline,
               hasKeyboardFocus(option) ? 2 : 1);
}

void paintToolButton(QPainter& painter, const QStyleOption& option)
{
    if (!option.state.testFlag(QStyle::State_AutoRaise))
        paintButton(painter, option, false);
    else if (option.state.testFlag(QStyle::State_On))
        paintPanel(painter, option.rect, controlRadius, option.palette.color(QPalette::Highlight));
    else
        paintPanel(painter, option.rect, controlRadius,
                   withOpacity(option.palette.color(QPalette::Text), 1.3 * pressureOn(option)));
}

void paintField(QPainter& painter, const QStyleOption& option, QPalette::ColorRole fill)
{
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    const QColor outline = option.palette.color(enabled ? QPalette::Dark : QPalette::Mid);
    paintPanel(painter, option.rect, controlRadius, option.palette.color(fill),
               focused ? accentOf(option) : outline, focused ? 1.5 : 1);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option)
{
    const double side = std::min(option.rect.width(), option.rect.height());
    const QRectF box = centered(option.rect, side, side);
    if (!option.state.testFlag(QStyle::State_On)) {
        const QColor outline =
            blend(option.palette.color(QPalette::Dark), option.palette.color(QPalette::Text), 0.2);
        return paintPanel(painter, box, side / 4, option.palette.color(QPalette::Base),
                          isHovered(option) ? accentOf(option) : outline);
    }
    const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x, y) * side; };
    paintPanel(painter, box, side / 4, accentOf(option));
    paintStroke(painter, {at(0.26, 0.52), at(0.43, 0.69), at(0.74, 0.33)}, textColorOn(accentOf(option)),
                1.8);
}

void paintArrow(QPainter& painter, const QStyleOption& option, const QRect& rect, Qt::ArrowType direction)
{
    paintChevron(painter, QRectF(rect).center(), direction, option.palette.color(QPalette::PlaceholderText));
}

void paintHeaderSection(QPainter& painter, const QStyleOptionHeader& option)
{
    const QRect& rect = option.rect;
    painter.fillRect(rect, blend(option.palette.color(QPalette::Base), option.palette.color(QPalette::Text),
                                 isHovered(option) ? 0.04 : 0));
    if (option.orientation == Qt::Vertical) {
        painter.fillRect(rect.right(), rect.top(), 1, rect.height(), option.palette.mid());
        return;
    }
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, option.palette.mid());
    if (option.position != QStyleOptionHeader::End && option.position != QStyleOptionHeader::OnlyOneSection)
        painter.fillRect(rect.right(), rect.top() + 7, 1, rect.height() - 14, option.palette.mid());
}

void paintTab(QPainter& painter, const QStyleOption& option)
{
    const QRect underline(option.rect.left() + 4, option.rect.bottom() - 1, option.rect.width() - 8, 2);
    if (option.state.testFlag(QStyle::State_Selected))
        paintPanel(painter, underline, 1, accentOf(option));
    else if (isHovered(option))
        paintPanel(painter, underline, 1, option.palette.color(QPalette::Dark));
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option)
{
    QRectF bar = centered(option.rect, option.rect.width(), progressThickness);
    paintPanel(painter, bar, progressThickness / 2, option.palette.color(QPalette::Mid));
    bar.setWidth(QStyle::sliderPositionFromValue(option.minimum, option.maximum, option.progress,
                                                 option.rect.width()));
    paintPanel(painter, bar, progressThickness / 2, accentOf(option));
}

void paintScrollHandle(QPainter& painter, const QStyleOption& option, const QRect& handle)
{
    const bool active = pressureOn(option) > 0;
    const int inset = active ? 2 : 3;
    const QRect shape = handle.adjusted(inset, inset, -inset, -inset);
    paintPanel(painter, shape, std::min(shape.width(), shape.height()) / 2.0,
               withOpacity(option.palette.color(QPalette::Text), active ? 0.45 : 0.25));
}

void paintSplitter(QPainter& painter, const QStyleOption& option)
{
    const bool upright = option.state.testFlag(QStyle::State_Horizontal);
    paintPanel(painter, upright ? centered(option.rect, 2, 28) : centered(option.rect, 28, 2), 1,
               pressureOn(option) > 0 ? accentOf(option) : option.palette.color(QPalette::Dark));
}

} // namespace flowsieve::controls
