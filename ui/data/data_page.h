// The Data page: what was read, its classes and columns, and the rows themselves.
#pragma once

#include "ui/widgets/page.h"

namespace flowsieve {

class BarList;
class ColumnTable;
class FlowTable;
class MetricTile;
class NoteList;

class DataPage : public Page
{
    Q_OBJECT

public:
    explicit DataPage(const Desk& desk);

private:
    QLayout* makeControls();
    void showDataset();
    void showTiles(const ImportSummary& summary);
    void showClasses(const ImportSummary& summary);
    void showDetails();
    void requestFlows(std::optional<Label> label, std::optional<FlowGroup> group = {});

    MetricTile* m_rows;
    MetricTile* m_benign;
    MetricTile* m_attacks;
    MetricTile* m_features;
    MetricTile* m_skipped;
    NoteList* m_notes;
    BarList* m_classes;
    ColumnTable* m_columns;
    FlowTable* m_preview;
};

} // namespace flowsieve
