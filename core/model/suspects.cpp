#include "core/model/suspects.h"

#include "core/base/json_arrays.h"
#include "core/features/row_times.h"
#include "core/filter/tokens.h"
#include "core/model/witnesses.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace flowsieve {

namespace {

/// These keep all filters together within the limits of the filter language.
constexpr std::size_t mostListedBursts = 20;
constexpr std::size_t mostListedRows = 2000;
constexpr qsizetype mostListedFiles = 100;

/// Stands for a missing time, long before all others.
constexpr double never = std::numeric_limits<double>::lowest();

struct HostRows
{
    const Column* side = nullptr;
    Rows rows;
};

/// The source or target that has most of the rows. Among equals, one with an address, and then a source.
HostRows busiestHost(const Table& table, const Rows& rows)
{
    HostRows busiest;
    for (const Meaning meaning : {Meaning::SourceAddress, Meaning::TargetAddress}) {
        const Column* side = table.find(meaning);
        if (!side || side->field.storage() != Storage::Text)
            continue;
        std::map<TextCells::Code, Rows> byHost;
        for (const Row row : rows)
            byHost[side->text.codes()[row]].push_back(row);
        for (auto& [host, own] : byHost) {
            if (own.size() > busiest.rows.size()
                || (own.size() == busiest.rows.size() && busiest.side->text[busiest.rows.front()].empty()))
                busiest = {side, std::move(own)};
        }
    }
    return busiest;
}

double timeOrNever(const Column& time, Row row)
{
    return std::fmax(time.numbers[row], never);
}

/// The most rows that follow each other without a pause of this length, ascending.
Rows longestRun(const Column& time, Rows rows, double pause)
{
    const auto timeOf = [&](Row row) { return timeOrNever(time, row); };
    std::ranges::stable_sort(rows, {}, timeOf);
    Rows longest;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto last = std::adjacent_find(first, rows.end(),
                                             [&](Row a, Row b) { return timeOf(b) - timeOf(a) > pause; });
        const auto end = last == rows.end() ? last : last + 1;
        if (end - first > std::ssize(longest))
            longest.assign(first, end);
        first = end;
    }
    std::ranges::sort(longest);
    return longest;
}

struct Burst
{
    const Column* side = nullptr;
    TextCells::Code host = 0;
    double firstSecond = 0;
    double lastSecond = 0;
    qint64 strangeRows = 0;
    qint64 rows = 0; ///< With the host's ordinary rows of that time, which its filter takes in too.
};

Burst burstOf(const HostRows& host, const Column& time)
{
    const auto [first, last] =
        std::ranges::minmax(host.rows, {}, [&](Row row) { return timeOrNever(time, row); });
    return {host.side, host.side->text.codes()[first], std::floor(timeOrNever(time, first)),
            std::floor(timeOrNever(time, last)), std::ssize(host.rows)};
}

/// In one pass over the table.
void countRowsOf(std::span<Burst> bursts, const Column& time)
{
    for (Row row = 0; !bursts.empty() && row < time.numbers.size(); ++row) {
        const double second = std::floor(timeOrNever(time, row));
        for (Burst& burst : bursts) {
            if (second >= burst.firstSecond && second <= burst.lastSecond
                && burst.side->text.codes()[row] == burst.host)
                ++burst.rows;
        }
    }
}

Suspect suspectOf(const Burst& burst, const Column& time)
{
    const QString address = toQString(burst.side->text.levels()[burst.host]);
    const bool isSource = burst.side->field.meaning == Meaning::SourceAddress;
    Suspect suspect{
        address.isEmpty() ? Tr::tr("A burst without addresses")
        : isSource        ? Tr::tr("A burst from %1").arg(address)
                          : Tr::tr("A burst aimed at %1").arg(address),
        filtering::quoted(burst.side->field.name)
            + (address.isEmpty() ? QStringLiteral(" is empty") : " == " + filtering::quoted(address))
            + " and " + filtering::quoted(time.field.name),
        burst.rows, true};
    if (burst.firstSecond == never) {
        suspect.description += Tr::tr(", at an unknown time");
        suspect.filter += " is empty";
    } else {
        const Column ends{time.field, {burst.firstSecond, burst.lastSecond}};
        QString first = ends.cell(0).remove(u'Z');
        QString last = ends.cell(1).remove(u'Z');
        suspect.filter += " in " + first + ".." + last;
        suspect.description +=
            Tr::tr(", %1 to %2 UTC").arg(first.replace(u'T', u' '), last.replace(u'T', u' '));
    }
    if (burst.rows > burst.strangeRows)
        suspect.description += Tr::tr(", in which %L1 rows are strange").arg(burst.strangeRows);
    return suspect;
}

/// `rows` are not empty, and so the table has times.
std::vector<Suspect> burstsAmong(Rows rows, const Table& table)
{
    const Column& time = *timeColumnOf(table);
    // As long as it takes for a fiftieth of the traffic to pass.
    const double pause =
        3600 * static_cast<double>(table.rowCount()) / 50 / normalRowsPerHour(table).value_or(1);
    std::vector<Burst> bursts;
    while (bursts.size() < mostListedBursts) {
        HostRows host = busiestHost(table, rows);
        if (host.rows.size() < Witnesses::fewestBurstRows)
            break;
        host.rows = longestRun(time, std::move(host.rows), pause);
        if (host.rows.size() >= Witnesses::fewestBurstRows)
            bursts.push_back(burstOf(host, time));
        std::erase_if(rows, [&](Row row) { return std::ranges::binary_search(host.rows, row); });
    }
    countRowsOf(bursts, time);
    std::vector<Suspect> suspects(bursts.size());
    std::ranges::transform(bursts, suspects.begin(),
                           [&](const Burst& burst) { return suspectOf(burst, time); });
    return suspects;
}

Suspect strangestOf(const Table& table, const Rows& rows)
{
    Suspect suspect{Tr::tr("The rows that are least like the others")};
    QMap<TextCells::Code, QStringList> linesByFile;
    for (const Row row : std::span(rows).first(std::min(rows.size(), mostListedRows))) {
        const TextCells::Code file = table.files.codes()[row];
        if (linesByFile.contains(file) || linesByFile.size() < mostListedFiles) {
            linesByFile[file].append(QString::number(table.lines[row]));
            ++suspect.rows;
        }
    }
    QStringList parts;
    for (const auto& [file, lines] : linesByFile.asKeyValueRange()) {
        parts.append(QStringLiteral("file == %1 and line in {%2}")
                         .arg(filtering::quoted(toQString(table.files.levels()[file])), lines.join(u' ')));
    }
    suspect.filter = parts.join(u" or ");
    return suspect;
}

} // namespace

std::vector<Suspect> groupSuspects(const Table& table, const SuspectRows& rows)
{
    std::vector<Suspect> suspects;
    if (!rows.bursts.empty())
        suspects = burstsAmong(rows.bursts, table);
    if (!rows.strangest.empty())
        suspects.push_back(strangestOf(table, rows.strangest));
    return suspects;
}

QStringList burstNotes(std::span<const Suspect> suspects, const Settings& settings)
{
    if (suspects.empty() || !suspects.front().isBurst)
        return {};
    return {
        settings.setsBurstsAside()
            ? Tr::tr("Some training rows came in bursts unlike the traffic at any other time, and were set "
                     "aside. If they are normal, more may be flagged than the budget allows.")
            : Tr::tr("Some training rows came in bursts unlike the traffic at any other time, and were "
                     "learnt as normal.")};
}

QJsonArray toJson(std::span<const Suspect> suspects)
{
    return arrayOf(suspects, [](const Suspect& suspect) {
        return QJsonObject{{"description", suspect.description},
                           {"filter", suspect.filter},
                           {"rows", suspect.rows},
                           {"burst", suspect.isBurst}};
    });
}

std::vector<Suspect> suspectsFromJson(const QJsonValue& json)
{
    return vectorOf(json, [](const QJsonValue& suspect) {
        return Suspect{suspect["description"].toString(), suspect["filter"].toString(),
                       suspect["rows"].toInteger(), suspect["burst"].toBool()};
    });
}

} // namespace flowsieve
