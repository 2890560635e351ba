// The shown detector's recall, false alarms or flagged share for each class, file or category value.
#pragma once

#include "ui/theme/card.h"
#include "ui/workbench/workbench.h"

class QComboBox;

namespace flowsieve {

class BarList;

class BreakdownCard : public Card
{
    Q_OBJECT

public:
    explicit BreakdownCard(const Workbench& workbench, QWidget* parent = nullptr);

    /// For a run whose evaluation is loaded.
    void showRun();
    void showThreshold();

signals:
    void groupActivated(const flowsieve::FlowGroup& group, flowsieve::Label label);
    void failed(const QString& message);

private:
    void listGroupings(const ImportSummary& summary);
    void listShares();
    void loadGroups();
    Label label() const;

    const Workbench& m_workbench;
    QComboBox* m_share;
    QComboBox* m_grouping;
    BarList* m_bars;
    std::vector<FlowKey> m_keys;
    std::weak_ptr<const Evaluation> m_listedFor;
    std::optional<TextCells> m_groups;
    QStringList m_shownGroups;
    JobRunner m_loader{this};
};

} // namespace flowsieve
