#include "ui/theme/style.h"

#include "ui/theme/icons.h"
#include "ui/theme/shapes.h"
#include "ui/theme/style_controls.h"

#include <QWidget>

namespace flowsieve {

namespace {

bool isPrimary(const QStyleOption& option, const QWidget* widget)
{
    return widget && widget->property(Style::primaryProperty).toBool()
           && option.state.testFlag(QStyle::State_Enabled);
}

} // namespace

Style::Style()
    : QProxyStyle(QStringLiteral("Fusion"))
{}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const QRect& rect = option->rect;
    const QPalette& palette = option->palette;
    switch (element) {
    case PE_PanelButtonCommand:
        return controls::paintButton(*painter, *option, isPrimary(*option, widget));
    case PE_PanelButtonTool:
        return controls::paintToolButton(*painter, *option);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
            return controls::paintField(*painter, *option, QPalette::Base);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return controls::paintCheckBox(*painter, *option);
    case PE_IndicatorArrowDown:
        return controls::paintArrow(*painter, *option, rect, Qt::DownArrow);
    case PE_IndicatorArrowRight:
        return controls::paintArrow(*painter, *option, rect, Qt::RightArrow);
    case PE_IndicatorHeaderArrow:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
            // QHeaderView asks for SortDown when the order is ascending.
            const bool ascending = header->sortIndicator == QStyleOptionHeader::SortDown;
            const QRect column(rect.left(), 0, rect.width(), widget ? widget->height() : rect.bottom());
            controls::paintArrow(*painter, *option, column, ascending ? Qt::UpArrow : Qt::DownArrow);
        }
        return;
    case PE_Frame:
    case PE_FrameMenu:
        return paintPanel(*painter, rect, 0, Qt::transparent, palette.color(QPalette::Mid));
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        painter->fillRect(rect, palette.toolTipBase());
        return paintPanel(*painter, rect, 0, Qt::transparent, palette.color(QPalette::Dark));
    case PE_FrameTabWidget:
        return painter->fillRect(rect.left(), rect.top() + 1, rect.width(), 1, palette.mid());
    case PE_FrameTabBarBase:
        return painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, palette.mid());
    case PE_FrameFocusRect:
        // A push button shows the focus in its own border.
        if (option->state.testFlag(State_KeyboardFocusChange) && !(widget && widget->inherits("QPushButton")))
            paintPanel(*painter, rect, 3, Qt::transparent, palette.color(QPalette::Link));
        return;
    case PE_PanelScrollAreaCorner:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    switch (element) {
    case CE_PushButtonLabel:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option))
            return drawButtonLabel(*button, painter, widget);
        break;
    case CE_HeaderSection:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
            return controls::paintHeaderSection(*painter, *header);
        break;
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
            QStyleOptionHeader muted = *header;
            muted.palette.setBrush(QPalette::ButtonText, option->palette.placeholderText());
            muted.state.setFlag(State_On, false);
            return QProxyStyle::drawControl(element, &muted, painter, widget);
        }
        break;
    case CE_HeaderEmptyArea:
        return painter->fillRect(option->rect, option->palette.base());
    case CE_TabBarTabShape:
        return controls::paintTab(*painter, *option);
    case CE_ProgressBar:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option))
            return controls::paintProgress(*painter, *bar);
        break;
    case CE_Splitter:
        return controls::paintSplitter(*painter, *option);
    case CE_MenuBarEmptyArea:
        return painter->fillRect(option->rect, option->palette.window());
    case CE_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option))
            return drawMenuItem(*item, painter, widget);
        break;
    case CE_MenuBarItem:
        painter->fillRect(option->rect, option->palette.window());
        if (option->state.testFlag(State_Selected))
            paintPanel(*painter, option->rect, 4, option->palette.color(QPalette::Highlight));
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): Fusion would paint a background and a rule over ours.
        return QCommonStyle::drawControl(element, option, painter, widget);
    default:
        break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (const auto* spinBox = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawSpinBox(*spinBox, painter, widget);
    } else if (const auto* comboBox = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        controls::paintField(*painter, *option, comboBox->editable ? QPalette::Base : QPalette::Button);
        controls::paintArrow(*painter, *option, subControlRect(control, option, SC_ComboBoxArrow, widget),
                             Qt::DownArrow);
    } else if (slider && control == CC_ScrollBar) {
        // Only a page lies on the window's colour; views and charts lie on a card.
        const QWidget* area =
            widget && widget->parentWidget() ? widget->parentWidget()->parentWidget() : nullptr;
        const bool page = area && area->inherits("QScrollArea");
        painter->fillRect(option->rect, page ? option->palette.window() : option->palette.base());
        if (slider->maximum > slider->minimum)
            controls::paintScrollHandle(*painter, *option,
                                        subControlRect(control, option, SC_ScrollBarSlider, widget));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::drawButtonLabel(QStyleOptionButton option, QPainter* painter, const QWidget* widget) const
{
    if (isPrimary(option, widget)) {
        const QColor color = textColorOn(option.palette.color(QPalette::Link));
        option.palette.setColor(QPalette::ButtonText, color);
        if (!option.icon.isNull())
            option.icon = tinted(option.icon.pixmap(option.iconSize, widget->devicePixelRatio()), color);
    }
    if (!option.icon.isNull() && !option.text.isEmpty())
        option.text.prepend(u' '); // Qt leaves only two pixels between the two.
    QProxyStyle::drawControl(CE_PushButtonLabel, &option, painter, widget);
}

void Style::drawMenuItem(QStyleOptionMenuItem option, QPainter* painter, const QWidget* widget) const
{
    const QRect& rect = option.rect;
    if (option.menuItemType == QStyleOptionMenuItem::Separator && option.text.isEmpty())
        return painter->fillRect(rect.left(), rect.center().y(), rect.width(), 1, option.palette.mid());
    if (option.state.testFlags(State_Selected | State_Enabled))
        paintPanel(*painter, rect, 4, option.palette.color(QPalette::Highlight));
    option.state.setFlag(State_Selected, false);
    QProxyStyle::drawControl(CE_MenuItem, &option, painter, widget);
}

void Style::drawSpinBox(const QStyleOptionSpinBox& option, QPainter* painter, const QWidget* widget) const
{
    if (option.frame)
        controls::paintField(*painter, option, QPalette::Base);
    if (option.buttonSymbols == QAbstractSpinBox::NoButtons)
        return;
    for (const bool up : {true, false}) {
        const SubControl part = up ? SC_SpinBoxUp : SC_SpinBoxDown;
        const bool usable = option.stepEnabled.testFlag(up ? QAbstractSpinBox::StepUpEnabled
                                                           : QAbstractSpinBox::StepDownEnabled);
        const auto idle = usable ? QPalette::PlaceholderText : QPalette::Dark;
        const QPointF center = QRectF(subControlRect(CC_SpinBox, &option, part, widget)).center();
        paintChevron(
            *painter, center + QPointF(-1, up ? 1.5 : -1.5), up ? Qt::UpArrow : Qt::DownArrow,
            option.palette.color(usable && option.activeSubControls == part ? QPalette::Link : idle));
    }
}

} // namespace flowsieve
