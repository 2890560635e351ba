// The sizes and habits of Style; its painting is in style.cpp.
#include "ui/theme/style.h"

#include <QFormLayout>

#include <algorithm>

namespace flowsieve {

namespace {

/// A scroll bar has no arrow buttons: the groove is all of it.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    constexpr int shortestHandle = 32;
    const bool level = bar.orientation == Qt::Horizontal;
    const int length = level ? bar.rect.width() : bar.rect.height();
    const double range = double(bar.maximum) - bar.minimum;
    const double shown = range > 0 ? bar.pageStep / (range + bar.pageStep) : 1;
    const int handle = std::min(std::max(int(length * shown), shortestHandle), length);
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - handle, bar.upsideDown);
    const auto span = [&](int from, int to) {
        const QRect rect = level ? QRect(from, 0, to - from, bar.rect.height())
                                 : QRect(0, from, bar.rect.width(), to - from);
        return QStyle::visualRect(bar.direction, bar.rect, rect);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarSlider:
        return span(start, start + handle);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + handle, length);
    default:
        return {};
    }
}

} // namespace

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_SplitterWidth:
    case PM_CheckBoxLabelSpacing:
        return 8;
    case PM_ScrollBarExtent:
        return 12;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ButtonIconSize:
        return 16;
    case PM_HeaderMargin:
    case PM_ToolTipLabelFrameWidth:
        return 6;
    case PM_MenuVMargin:
    case PM_MenuHMargin:
        return 4;
    case PM_TabBarTabShiftVertical:
        return 0;
    case PM_FocusFrameHMargin: // Item views pad their text by this.
        return widget && widget->inherits("QAbstractItemView") ? 5 : 2;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_Table_GridLineColor:
        return option ? int(option->palette.color(QPalette::Midlight).rgba()) : 0;
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    case SH_FormLayoutFieldGrowthPolicy:
        return QFormLayout::AllNonFixedFieldsGrow;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    const auto roomy = [&](int extraWidth, int padding) {
        return QSize(size.width() + extraWidth, std::max(size.height(), line + padding));
    };
    switch (type) {
    case CT_PushButton:
        return roomy(18, 14);
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox:
        return {size.width() + 10, line + 14};
    case CT_TabBarTab:
        return roomy(4, 18);
    case CT_ItemViewItem:
        return roomy(0, 10);
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        return item && item->menuItemType != QStyleOptionMenuItem::Separator ? roomy(8, 12)
                                                                             : size.expandedTo({0, 9});
    }
    default:
        return size;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0)
        return rect.adjusted(5, 0, -5, 0);
    return rect;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool text = (control == CC_SpinBox && part == SC_SpinBoxEditField)
                      || (control == CC_ComboBox && part == SC_ComboBoxEditField);
    return text ? rect.adjusted(control == CC_SpinBox ? 3 : 2, 0, 0, 0) : rect;
}

} // namespace flowsieve
