// The Alerts page: the daily work on what was flagged, and the place to which every figure leads.
#pragma once

#include "core/triage/incidents.h"
#include "ui/widgets/page.h"

class QComboBox;
class QSplitter;

namespace flowsieve {

class AlertLists;
class Casebook;
class FilterRow;
class FlowDetails;
class NoteList;
class OverviewRow;

class AlertsPage : public Page
{
    Q_OBJECT

public:
    explicit AlertsPage(const Desk& desk);

    /// Chooses the view's run and detector in the workbench, and shows the strangest flows first.
    void showFlows(FlowView view);
    void focusList();

    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void connectParts();
    void followRun();
    void setSubject(const std::optional<FlowView>& subject);
    void openIncident(const Incident& incident);
    void dropOtherConditions();

    enum class Brush { Ignored, Applied };
    FlowView viewWith(Brush brush) const;

    void refresh();
    void warnOfAFlood();
    void showCount();
    void showCurrentFlow();
    void showNote();
    void exportView();
    void trainOnPeriod(const QString& filter, const QString& period);
    void retrain();

    /// The data set and flagging, with the conditions that no control of the page stands for.
    std::optional<FlowView> m_subject;
    qint64 m_hidden = 0;

    Casebook* m_casebook;
    NoteList* m_notes;
    FilterRow* m_filters;
    OverviewRow* m_overview;
    AlertLists* m_lists;
    FlowDetails* m_details;
    QSplitter* m_splitter;
    QComboBox* m_detector;
    QPushButton* m_retrain;
    QPushButton* m_export;
};

} // namespace flowsieve
