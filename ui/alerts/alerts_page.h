// The Alerts page: the flagged flows, or any others that a figure leads to, with a detail pane and export.
#pragma once

#include "ui/widgets/page.h"

class QComboBox;

namespace flowsieve {

class FlowDetails;
class FlowTable;

class AlertsPage : public Page
{
    Q_OBJECT

public:
    explicit AlertsPage(const Desk& desk);

    /// Chooses the view's run and detector in the workbench, and shows the strangest flows first.
    void showFlows(FlowView view);

    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;

private:
    QLayout* makeFilters();
    void followRun();
    void setView(const std::optional<FlowView>& view);
    void showFilters(const FlowView& view);
    QString otherConditionsText(const FlowView& view) const;
    void changeView(const std::function<void(FlowView&)>& change);
    void showCount();
    void showCurrentFlow();

    FlowTable* m_table;
    FlowDetails* m_details;
    QComboBox* m_detector;
    QComboBox* m_flags;
    QComboBox* m_labels;
    QComboBox* m_classes;
    QPushButton* m_otherConditions;
    QPushButton* m_export;
};

} // namespace flowsieve
