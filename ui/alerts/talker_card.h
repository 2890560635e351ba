// The top sources, targets and services of the flows in view. A click on one filters by it.
#pragma once

#include "core/triage/top_talkers.h"
#include "ui/theme/card.h"

class QTabBar;

namespace flowsieve {

class BarList;

/// In the order of TalkerKind.
using TalkerLists = std::array<std::vector<Talker>, 3>;

class TalkerCard : public Card
{
    Q_OBJECT

public:
    explicit TalkerCard(QWidget* parent = nullptr);

    void setTalkers(TalkerLists talkers);

signals:
    void conditionChosen(const QString& filter);

private:
    void showKind();

    TalkerLists m_talkers;
    QTabBar* m_kinds;
    BarList* m_bars;
};

} // namespace flowsieve
