// What stands above the lists: the timeline, with what can be done with a period of it, and the top talkers.
#pragma once

#include "ui/alerts/casebook.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace flowsieve {

class TalkerCard;
class TimelineChart;

class OverviewRow : public QWidget
{
    Q_OBJECT

public:
    OverviewRow(const Workbench& workbench, const Casebook& casebook, QWidget* parent = nullptr);

    /// The timeline is of `unbrushed`, which is `shown` without its period. The casebook must have its flows.
    void showViews(const FlowView& shown, const FlowView& unbrushed);

    /// Also drops the period. Emits nothing.
    void clear();

    /// The text of a filter for the chosen period; empty without one.
    const QString& periodFilter() const { return m_periodFilter; }
    void dropPeriod();

signals:
    void periodChanged();
    void trainingRequested(const QString& periodFilter, const QString& periodText);
    void conditionChosen(const QString& filter);

    /// How many more flows the shown view would have without its allow rules.
    void hiddenCounted(qint64 flows);
    void failed(const QString& message);

private:
    void showPeriod();

    const Workbench& m_workbench;
    const Casebook& m_casebook;
    TimelineChart* m_timeline;
    TalkerCard* m_talkers;
    QLabel* m_caption;
    QToolButton* m_train;
    QToolButton* m_drop;
    QString m_periodFilter;
    JobRunner m_loader{this};
};

} // namespace flowsieve
