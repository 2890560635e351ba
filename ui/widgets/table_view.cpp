#include "ui/widgets/table_view.h"

#include "ui/models/text_table_model.h"
#include "ui/theme/text.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace flowsieve {

namespace {

/// The clipboard is for a screenful or a few; more is what Export is for.
constexpr int mostRowsCopied = 10'000;

QVariant copiedCell(const QModelIndex& index)
{
    const QVariant copied = index.data(TextTableModel::CopyRole);
    return copied.isValid() ? copied : index.data();
}

} // namespace

TableView::TableView(const QString& accessibleName, QWidget* parent)
    : QTableView(parent)
{
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(30);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Copy selected rows"), QKeySequence::Copy, this, &TableView::copy)
        ->setShortcutContext(Qt::WidgetShortcut);
    addAction(tr("Copy the table (up to %1 rows)").arg(countText(mostRowsCopied)), this, [this] {
        clearSelection();
        copy();
    });
}

void TableView::fitColumns()
{
    constexpr int widest = 320;
    for (int column = 0; column < model()->columnCount(); ++column) {
        const int wanted =
            std::max(sizeHintForColumn(column) + 6, horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::min(wanted, widest));
    }
}

void TableView::selectOnly(int row)
{
    if (const QModelIndex cell = model()->index(row, std::max(columnAt(0), 0)); cell.isValid())
        selectionModel()->setCurrentIndex(cell,
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

QString TableView::asText() const
{
    QList<QVariantList> lines(1);
    for (int column = 0; column < model()->columnCount(); ++column)
        lines.last().append(model()->headerData(column, Qt::Horizontal));

    QItemSelection selection = selectionModel()->selection();
    if (selection.isEmpty())
        selection.select(model()->index(0, 0), model()->index(model()->rowCount() - 1, 0));
    std::ranges::sort(selection, {}, &QItemSelectionRange::top);
    for (const QItemSelectionRange& range : std::as_const(selection)) {
        for (int row = range.top(); row <= range.bottom() && lines.size() <= mostRowsCopied; ++row) {
            lines.emplace_back();
            for (int column = 0; column < model()->columnCount(); ++column)
                lines.last().append(copiedCell(model()->index(row, column)));
        }
    }
    return tabSeparatedText(lines);
}

void TableView::copy() const
{
    QGuiApplication::clipboard()->setText(asText());
}

} // namespace flowsieve
