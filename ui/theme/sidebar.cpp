#include "ui/theme/sidebar.h"

#include "ui/theme/colors.h"
#include "ui/theme/shapes.h"

#include <QListView>
#include <QStyledItemDelegate>

namespace flowsieve {

namespace {

class SidebarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int lines = index.data().toString().contains(u'\n') ? 2 : 1;
        return {8 * option.fontMetrics.height(), lines * option.fontMetrics.height() + 20};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& viewOption,
               const QModelIndex& index) const override
    {
        QStyleOptionViewItem option = viewOption;
        initStyleOption(&option, index);
        const bool enabled = option.state.testFlag(QStyle::State_Enabled);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        option.palette.setCurrentColorGroup(enabled ? QPalette::Active : QPalette::Disabled);

        painter->save();
        paintBackground(*painter, option);
        QRect text = option.rect.adjusted(12, 9, -8, -9);
        if (!option.icon.isNull()) {
            const QRect icon =
                QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, option.decorationSize, text);
            option.icon.paint(painter, icon, Qt::AlignCenter, enabled ? QIcon::Normal : QIcon::Disabled);
            text.setLeft(icon.right() + 11);
        }
        const QString lines = index.data().toString();
        if (lines.contains(u'\n')) {
            const int half = text.height() / 2;
            painter->setFont(scaledFont(option.font, 0.92));
            paintText(*painter, text.adjusted(0, half, 0, 0), lines.section(u'\n', 1),
                      option.palette.color(QPalette::PlaceholderText));
            text.setHeight(half);
        }
        painter->setFont(selected ? scaledFont(option.font, 1, QFont::DemiBold) : option.font);
        paintText(*painter, text, lines.section(u'\n', 0, 0), option.palette.color(QPalette::Text));
        painter->restore();
    }

private:
    static void paintBackground(QPainter& painter, const QStyleOptionViewItem& option)
    {
        QColor fill = Qt::transparent;
        if (option.state.testFlag(QStyle::State_Selected))
            fill = option.palette.color(QPalette::Highlight);
        else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
            fill = withOpacity(option.palette.color(QPalette::Text), 0.06);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus) && option.widget
                             && option.widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
        paintPanel(painter, option.rect.adjusted(0, 1, 0, -1), controlRadius, fill,
                   focused ? toneColor(Tone::Accent, option.palette) : QColor(Qt::transparent));
    }
};

} // namespace

void styleAsSidebar(QListView* list)
{
    list->setItemDelegate(new SidebarDelegate(list));
    list->setFrameShape(QFrame::NoFrame);
    list->setIconSize({20, 20});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    list->viewport()->setAutoFillBackground(false);
    list->viewport()->setAttribute(Qt::WA_Hover);
}

} // namespace flowsieve
