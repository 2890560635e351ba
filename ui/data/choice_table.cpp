#include "ui/data/choice_table.h"

#include "ui/theme/text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QWheelEvent>

namespace flowsieve {

namespace {

/// Scrolling down the list must not change the choices that pass under the pointer.
class ChoiceBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

ChoiceTable::ChoiceTable(const QStringList& titles, QWidget* parent)
    : QTableWidget(0, 3, parent)
{
    setAccessibleName(titles.first());
    setHorizontalHeaderLabels(titles);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(QComboBox().sizeHint().height() + 2);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setMaximumSectionSize(260);
    horizontalHeader()->setStretchLastSection(true);
}

void ChoiceTable::setEntries(const std::vector<Entry>& entries, const QStringList& choices)
{
    setRowCount(static_cast<int>(entries.size()));
    for (int row = 0; row < rowCount(); ++row) {
        auto* box = qobject_cast<QComboBox*>(cellWidget(row, 1));
        if (!box) {
            box = new ChoiceBox;
            box->addItems(choices);
            box->setFocusPolicy(Qt::StrongFocus);
            connect(box, &QComboBox::activated, this, [this, row](int choice) { emit chosen(row, choice); });
            setCellWidget(row, 1, box);
            setTabOrder(row > 0 ? cellWidget(row - 1, 1) : this, box);
            setColumnWidth(1, box->sizeHint().width() + 8);
        }
        box->setCurrentIndex(entries[row].choice);
        box->setAccessibleName(entries[row].name);
        setItem(row, 0, new QTableWidgetItem(shownText(entries[row].name)));
        setItem(row, 2, new QTableWidgetItem(entries[row].detail));
    }
    resizeColumnToContents(0);
}

} // namespace flowsieve
