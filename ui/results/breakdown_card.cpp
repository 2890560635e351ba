#include "ui/results/breakdown_card.h"

#include "ui/charts/bar_list.h"
#include "ui/models/flow_model.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"

#include <QComboBox>
#include <QFileInfo>

namespace flowsieve {

BreakdownCard::BreakdownCard(const Workbench& workbench, QWidget* parent)
    : Card(tr("Breakdown"), parent)
    , m_workbench(workbench)
    , m_share(comboBox(tr("Measure"), 10))
    , m_grouping(comboBox(tr("Group by"), 16))
    , m_bars(new BarList)
{
    m_grouping->setObjectName("grouping");
    m_bars->setTitle(tr("Breakdown"));
    addHeaderWidget(m_share);
    addHeaderWidget(m_grouping);
    body()->addWidget(m_bars, 1);

    connect(m_share, &QComboBox::activated, this, &BreakdownCard::showThreshold);
    connect(m_grouping, &QComboBox::activated, this, &BreakdownCard::loadGroups);
    connect(m_bars, &BarList::barActivated, this, [this](int index) {
        emit groupActivated({m_keys[m_grouping->currentIndex()], m_shownGroups[index]}, label());
    });
    connect(&m_loader, &JobRunner::failed, this, &BreakdownCard::failed);
}

void BreakdownCard::showRun()
{
    if (m_listedFor.lock() == m_workbench.evaluation()) {
        showThreshold();
        return;
    }
    m_listedFor = m_workbench.evaluation();
    listShares();
    listGroupings(m_workbench.findDataset(m_workbench.run()->testedOn)->summary);
    loadGroups();
}

void BreakdownCard::listShares()
{
    const QVariant chosen = m_share->currentData();
    m_share->clear();
    for (const auto& [label, measure] :
         {std::pair(Label::Attack, Measure::Recall), std::pair(Label::Benign, Measure::FalseAlarms),
          std::pair(Label::Unknown, Measure::FlaggedShare)}) {
        const std::vector<Label>& labels = m_workbench.evaluation()->tested.labels;
        if (std::ranges::find(labels, label) != labels.end())
            m_share->addItem(measureTitle(measure), static_cast<int>(label));
    }
    m_share->setCurrentIndex(std::max(m_share->findData(chosen), 0));
}

void BreakdownCard::listGroupings(const ImportSummary& summary)
{
    const QString chosen = m_grouping->currentText();
    m_grouping->clear();
    m_keys.clear();
    const auto add = [this](const QString& name, FlowKey key) {
        m_grouping->addItem(tr("by %1").arg(shownText(name)));
        m_keys.push_back(key);
    };
    if (summary.count(Label::Attack) > 0)
        add(tr("class"), {FlowKey::Class});
    for (int column = 0; column < std::ssize(summary.fields); ++column) {
        if (const Field& field = summary.fields[column]; field.role == Role::Category || field.isAddress())
            add(field.name, {FlowKey::Column, column});
    }
    add(tr("file"), {FlowKey::File});
    m_grouping->setCurrentIndex(std::max(m_grouping->findText(chosen), 0));
}

void BreakdownCard::loadGroups()
{
    m_loader.cancel();
    const FlowKey key = m_keys[m_grouping->currentIndex()];
    m_groups.reset();
    if (key.kind == FlowKey::Class) {
        m_groups = m_workbench.evaluation()->tested.classes;
    } else {
        m_loader.start(
            [run = *m_workbench.run(), key, path = m_workbench.context().workspace](Task& task) {
                Workspace workspace(path, Workspace::Existing, task.stopToken());
                return groupsOf(workspace, run.testedOn, run.id, key);
            },
            [this](TextCells groups) {
                m_groups = std::move(groups);
                showThreshold();
            });
    }
    showThreshold();
}

Label BreakdownCard::label() const
{
    return static_cast<Label>(m_share->currentData().toInt());
}

void BreakdownCard::showThreshold()
{
    constexpr std::size_t mostBars = 300;
    std::vector<Bar> bars;
    m_shownGroups.clear();
    if (const auto evaluation = m_listedFor.lock();
        m_groups && evaluation && evaluation == m_workbench.evaluation()) {
        const bool byFile = m_keys[m_grouping->currentIndex()].kind == FlowKey::File;
        const std::vector<float>& scores = evaluation->detectors[m_workbench.detector()].scores;
        for (const auto& [name, counts] :
             breakDown(evaluation->tested, *m_groups, scores, m_workbench.flagging()->threshold)) {
            const std::optional<double> share = counts.flaggedShare(label());
            if (!share || bars.size() == mostBars)
                continue;
            bars.push_back(
                {byFile           ? QFileInfo(name).fileName()
                 : name.isEmpty() ? tr("(empty)")
                                  : name,
                 *share, shareText(*share),
                 tr("%1 of %2").arg(countText(counts.count(label(), true)), countText(counts.count(label()))),
                 toneOf(label())});
            m_shownGroups.append(name);
        }
    }
    setSubtitle(bars.size() == mostBars ? tr("The %1 largest groups.").arg(mostBars) : QString());
    m_bars->setBars(std::move(bars), 1);
}

} // namespace flowsieve
