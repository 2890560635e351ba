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

/// The box or the ring of something that can be checked. Returns where it is.
QRectF paintIndicator(QPainter& painter, const QStyleOption& option, double roundness)
{
    const double side = std::min(option.rect.width(), option.rect.height());
    const QRectF box = centered(option.rect, side, side);
    const QColor outline =
        blend(option.palette.color(QPalette::Dark), option.palette.color(QPalette::Text), 0.2);
    if (option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange))
        paintPanel(painter, box, side * roundness, accentOf(option));
    else
        paintPanel(painter, box, side * roundness, option.palette.color(QPalette::Base),
                   isHovered(option) ? accentOf(option) : outline);
    return box;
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
    const QRectF box = paintIndicator(painter, option, 0.25);
    const auto at = [&box](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
    const QColor mark = textColorOn(accentOf(option));
    if (option.state.testFlag(QStyle::State_NoChange))
        paintStroke(painter, {at(0.28, 0.5), at(0.72, 0.5)}, mark, 1.8);
    else if (option.state.testFlag(QStyle::State_On))
        paintStroke(painter, {at(0.26, 0.52), at(0.43, 0.69), at(0.74, 0.33)}, mark, 1.8);
}

void paintRadioButton(QPainter& painter, const QStyleOption& option)
{
    const QRectF ring = paintIndicator(painter, option, 0.5);
    if (option.state.testFlag(QStyle::State_On))
        paintPanel(painter, centered(ring, 6, 6), 3, textColorOn(accentOf(option)));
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
    if (option.textVisible && !option.text.isEmpty()) { // Beside the bar, which is too thin to hold it.
        paintText(painter, option.rect, option.text, option.palette.color(QPalette::PlaceholderText),
                  Qt::AlignRight);
        const int room =
            std::max(option.fontMetrics.horizontalAdvance(option.text), 3 * option.fontMetrics.height());
        bar.setWidth(std::max(bar.width() - room - 6, 0.0));
    }
    paintPanel(painter, bar, progressThickness / 2, option.palette.color(QPalette::Mid));

    const double range = double(option.maximum) - option.minimum;
    if (range > 0)
        bar.setWidth(bar.width() * std::clamp((double(option.progress) - option.minimum) / range, 0.0, 1.0));
    // Work of unknown length fills the groove faintly.
    paintPanel(painter, bar, progressThickness / 2, withOpacity(accentOf(option), range > 0 ? 1 : 0.45));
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
