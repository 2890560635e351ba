#include "ui/alerts/incident_table.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace flowsieve {

namespace {

/// A title ends in its port, which says more than the middle of an address.
class TitleDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideMiddle;
    }
};

} // namespace

IncidentTable::IncidentTable(IncidentModel* incidents, QWidget* parent)
    : TableView(tr("Incidents"), parent)
    , m_incidents(incidents)
{
    setModel(incidents);
    setItemDelegateForColumn(IncidentModel::Title, new TitleDelegate(this));
    setSelectionMode(ExtendedSelection);
    horizontalHeader()->setSortIndicator(IncidentModel::Rank, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(incidents, &QAbstractItemModel::modelReset, this, &IncidentTable::fitFigures);
}

void IncidentTable::resizeEvent(QResizeEvent* event)
{
    TableView::resizeEvent(event);
    shareWidth();
}

void IncidentTable::fitFigures()
{
    setColumnHidden(IncidentModel::Began, !m_incidents->hasTimes());
    setColumnHidden(IncidentModel::Lasted, !m_incidents->hasTimes());
    // fitColumns() leaves room for a sort arrow in every column, which the titles need more.
    for (const int column : {IncidentModel::Rank, IncidentModel::Alerts, IncidentModel::Score,
                             IncidentModel::Began, IncidentModel::Lasted}) {
        const QString heading = model()->headerData(column, Qt::Horizontal).toString();
        setColumnWidth(
            column, std::max(sizeHintForColumn(column) + 2, fontMetrics().horizontalAdvance(heading) + 20));
    }
    resizeColumnToContents(horizontalHeader()->sortIndicatorSection());
    shareWidth();
}

void IncidentTable::shareWidth()
{
    const int shared = viewport()->width() - horizontalHeader()->length() + columnWidth(IncidentModel::Title)
                       + columnWidth(IncidentModel::Judged);
    const int narrowest = 5 * fontMetrics().height();
    const int wanted = std::max(sizeHintForColumn(IncidentModel::Title) + 8, shared / 2);
    const int title = std::max(std::min(wanted, shared - narrowest), narrowest);
    setColumnWidth(IncidentModel::Title, title);
    setColumnWidth(IncidentModel::Judged, std::max(shared - title, narrowest));
}

} // namespace flowsieve
