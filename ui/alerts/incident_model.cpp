#include "ui/alerts/incident_model.h"

#include "core/base/random.h"
#include "ui/models/flow_model.h"
#include "ui/theme/text.h"
#include "ui/widgets/time_text.h"

#include <cmath>
#include <set>

namespace flowsieve {

namespace {

constexpr double secondsPerDay = 86'400;

QString lastedText(TimeSpan span)
{
    const double seconds = span.last - span.first;
    if (seconds >= secondsPerDay)
        return IncidentModel::tr("%1 days").arg(QLocale().toString(seconds / secondsPerDay, 'f', 1));
    return seconds > 0 ? durationText(seconds) : QString();
}

} // namespace

void IncidentModel::setIncidents(std::vector<Incident> incidents)
{
    beginResetModel();
    m_incidents = std::move(incidents);
    std::set<double> days;
    for (const Incident& incident : m_incidents) {
        if (incident.span)
            days.insert(std::floor(incident.span->first / secondsPerDay));
    }
    m_beginOnOneDay = days.size() == 1;
    m_judgedCells.clear();
    arrange();
    endResetModel();
}

bool IncidentModel::hasTimes() const
{
    return std::ranges::any_of(m_incidents,
                               [](const Incident& incident) { return incident.span.has_value(); });
}

void IncidentModel::setVerdicts(std::shared_ptr<const VerdictSheet> verdicts)
{
    m_verdicts = std::move(verdicts);
    m_judgedCells.clear();
    if (rowCount() > 0)
        emit dataChanged(index(0, Judged), index(rowCount() - 1, Judged));
}

void IncidentModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
    endResetModel();
}

void IncidentModel::arrange()
{
    const auto keyOf = [this](std::uint32_t rank) -> std::pair<double, QString> {
        const Incident& incident = m_incidents[rank];
        const TimeSpan span = incident.span.value_or(TimeSpan());
        switch (m_sortColumn) {
        case Title:
            return {0, incident.title};
        case Alerts:
            return {static_cast<double>(incident.rows.size()), {}};
        case Score:
            return {incident.peakScore, {}};
        case Began:
            return {span.first, {}};
        case Lasted:
            return {span.last - span.first, {}};
        case Judged:
            return {0, judgedCell(rank).text};
        default:
            return {static_cast<double>(rank), {}};
        }
    };
    m_order = indices(m_incidents.size());
    std::ranges::stable_sort(
        m_order,
        [this](const auto& a, const auto& b) { return m_sortOrder == Qt::AscendingOrder ? a < b : b < a; },
        keyOf);
}

TextCell IncidentModel::judgedCell(std::uint32_t incident) const
{
    if (!m_verdicts)
        return {};
    if (!m_judgedCells.contains(incident)) {
        const std::vector<JudgedRows> standing = m_verdicts->standingOf(m_incidents[incident].rows);
        Judgement shown = standing.front().judgement;
        bool agree = true;
        for (const auto& [judgement, rows] : standing) {
            agree &= judgement.verdict == shown.verdict;
            if (shown.note.isEmpty())
                shown.note = judgement.note;
        }
        m_judgedCells[incident] =
            agree ? verdictCell(shown) : TextCell{.text = tr("Mixed"), .toolTip = shown.note};
    }
    return m_judgedCells[incident];
}

TextCell IncidentModel::cellAt(int row, int column) const
{
    const Incident& incident = incidentAt(row);
    switch (column) {
    case Rank:
        return {countText(m_order[row] + 1), 0, Tone::Muted};
    case Title:
        return {.text = incident.title, .toolTip = incident.title};
    case Alerts:
        return {countText(std::ssize(incident.rows)), 0};
    case Score:
        return {QLocale().toString(incident.peakScore, 'f', 1), 0};
    case Began: {
        if (!incident.span)
            return {};
        const QString whole = dayAndTimeText(incident.span->first);
        return {.text = m_beginOnOneDay ? utcText(incident.span->first, u"hh:mm:ss") : whole,
                .toolTip = whole,
                .copied = whole};
    }
    case Lasted:
        return {incident.span ? lastedText(*incident.span) : QString()};
    default:
        return judgedCell(m_order[row]);
    }
}

int IncidentModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int IncidentModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : SectionCount;
}

QVariant IncidentModel::data(const QModelIndex& index, int role) const
{
    return cellAt(index.row(), index.column()).data(role);
}

QVariant IncidentModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const std::array<TextCell, SectionCount> headings{{
        {.text = tr("#"), .number = 0, .toolTip = tr("The rank, by strangeness and size.")},
        {tr("Incident")},
        {tr("Alerts"), 0},
        {.text = tr("Score"), .number = 0, .toolTip = tr("The score of its strangest alert.")},
        {tr("Began, UTC")},
        {tr("Lasted")},
        {tr("Verdict")},
    }};
    return orientation == Qt::Horizontal ? headings.at(section).data(role) : QVariant();
}

} // namespace flowsieve
