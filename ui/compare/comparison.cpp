#include "ui/compare/comparison.h"

#include <QLayout>

#include <algorithm>

namespace flowsieve {

Comparison Comparison::of(std::vector<Run> runs)
{
    Comparison comparison{std::move(runs)};
    for (const Run& run : comparison.runs) {
        for (std::size_t detector = 0; const QString& name : run.info.settings.detectorNames()) {
            comparison.contenders.push_back(
                {run, detector++,
                 comparison.runs.size() > 1 ? Tr::tr("%1 · %2").arg(run.info.name, name) : name,
                 seriesTone(static_cast<int>(comparison.contenders.size()))});
        }
    }
    return comparison;
}

QStringList Comparison::names() const
{
    QStringList all;
    for (const Contender& contender : contenders)
        all.append(contender.name);
    return all;
}

std::vector<Measure> Comparison::available(const std::vector<Measure>& wanted) const
{
    std::vector<Measure> measures = wanted;
    std::erase_if(measures, [this](Measure measure) {
        return std::ranges::none_of(
            contenders, [&](const Contender& contender) { return contender.measures().contains(measure); });
    });
    return measures;
}

void CompareTab::setComparison(std::shared_ptr<const Comparison> comparison)
{
    m_comparison = std::move(comparison);
    m_isStale = !isVisible();
    if (isVisible())
        showComparison();
}

void CompareTab::setBody(QLayout* body)
{
    setLayout(body);
    body->setContentsMargins(0, 8, 0, 0);
}

void CompareTab::showEvent(QShowEvent* event)
{
    if (std::exchange(m_isStale, false))
        showComparison();
    QWidget::showEvent(event);
}

} // namespace flowsieve
