#include "ui/alerts/talker_card.h"

#include "ui/charts/bar_list.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"

#include <QTabBar>

namespace flowsieve {

TalkerCard::TalkerCard(QWidget* parent)
    : Card({}, parent)
    , m_kinds(plainTabBar(tr("Top talkers"), {tr("Sources"), tr("Targets"), tr("Services")}))
    , m_bars(new BarList)
{
    m_bars->setObjectName("talkers");
    m_bars->setTitle(tr("Top talkers"));
    m_bars->setPlaceholder(tr("These rows have none."));
    m_bars->setMinimumHeight(4 * (fontMetrics().height() + 6));
    m_bars->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    layout()->setContentsMargins(14, 4, 14, 8);
    body()->setSpacing(4);
    body()->addWidget(m_kinds);
    body()->addWidget(m_bars, 1);
    connect(m_kinds, &QTabBar::currentChanged, this, &TalkerCard::showKind);
    connect(m_bars, &BarList::barActivated, this,
            [this](int index) { emit conditionChosen(m_talkers[m_kinds->currentIndex()][index].filter); });
}

void TalkerCard::setTalkers(TalkerLists talkers)
{
    m_talkers = std::move(talkers);
    if (m_talkers[m_kinds->currentIndex()].empty() && !m_talkers.back().empty())
        m_kinds->setCurrentIndex(static_cast<int>(TalkerKind::Service));
    showKind();
}

void TalkerCard::showKind()
{
    std::vector<Bar> bars;
    for (const Talker& talker : m_talkers[m_kinds->currentIndex()])
        bars.push_back({talker.name, static_cast<double>(talker.flows), countText(talker.flows)});
    m_bars->setBars(std::move(bars));
}

} // namespace flowsieve
