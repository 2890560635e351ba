#include "core/model/suspects.h"

#include "core/features/recent_activity.h"
#include "core/model/witnesses.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// These keep all filters together within the limits of the filter language.
constexpr std::size_t mostListedBursts = 20;
constexpr std::size_t mostListedRows = 2000;
constexpr qsizetype mostListedFiles = 100;

QString asFilterText(QString text)
{
    return u'"' + text.replace(u'\\', QLatin1String(R"(\\)")).replace(u'"', QLatin1String(R"(\")")) + u'"';
}

struct HostRows
{
    const Column* side = nullptr;
    Rows rows;
};

/// The source or target that has most of the rows; a source if they have as many.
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
            if (own.size() > busiest.rows.size())
                busiest = {side, std::move(own)};
        }
    }
    return busiest;
}

/// The most rows that follow each other without a pause of this length, ascending.
Rows longestRun(const Column& time, Rows rows, double pause)
{
    const auto timeOf = [&](Row row) { return std::fmax(time.numbers[row], 0); };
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

Suspect burstOf(const Table& table, const HostRows& host)
{
    const Column& time = *timeColumnOf(table);
    const auto [first, last] =
        std::ranges::minmax(host.rows, {}, [&](Row row) { return std::fmax(time.numbers[row], 0); });
    const auto inSeconds = [&](Row row) { return time.cell(row).section(u'.', 0, 0).remove(u'Z'); };
    const QString address = host.side->cell(first);
    const QString filter = QStringLiteral("%1 == %2 and %3 in %4..%5")
                               .arg(asFilterText(host.side->field.name), asFilterText(address),
                                    asFilterText(time.field.name), inSeconds(first), inSeconds(last));
    // The filter also takes in the host's ordinary rows of that time.
    const auto rows = std::ssize(rowsMatching(table, filter));
    const QString description = host.side->field.meaning == Meaning::SourceAddress
                                    ? Tr::tr("A burst from %1, %2 to %3 UTC")
                                    : Tr::tr("A burst aimed at %1, %2 to %3 UTC");
    return {
        description.arg(address, inSeconds(first).replace(u'T', u' '), inSeconds(last).replace(u'T', u' '))
            + (rows > std::ssize(host.rows) ? Tr::tr(", in which %L1 rows are strange").arg(host.rows.size())
                                            : QString()),
        filter, rows, true};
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
                         .arg(asFilterText(toQString(table.files.levels()[file])), lines.join(u' ')));
    }
    suspect.filter = parts.join(u" or ");
    return suspect;
}

} // namespace

std::vector<Suspect> groupSuspects(const Table& table, const SuspectRows& rows)
{
    constexpr std::size_t fewestListedRows = Witnesses::fewestBurstRows;
    // As long as it takes for a fiftieth of the traffic to pass.
    const double perHour = rows.bursts.empty() ? 1 : normalRowsPerHour(table).value_or(1);
    const double pause = 3600 * static_cast<double>(table.rowCount()) / 50 / perHour;

    std::vector<Suspect> suspects;
    for (Rows rest = rows.bursts; !rest.empty() && suspects.size() < mostListedBursts;) {
        HostRows host = busiestHost(table, rest);
        if (host.rows.size() < fewestListedRows)
            break;
        host.rows = longestRun(*timeColumnOf(table), std::move(host.rows), pause);
        if (host.rows.size() >= fewestListedRows)
            suspects.push_back(burstOf(table, host));
        std::erase_if(rest, [&](Row row) { return std::ranges::binary_search(host.rows, row); });
    }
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
    QJsonArray json;
    for (const Suspect& suspect : suspects) {
        json.append(QJsonObject{{"description", suspect.description},
                                {"filter", suspect.filter},
                                {"rows", suspect.rows},
                                {"burst", suspect.isBurst}});
    }
    return json;
}

std::vector<Suspect> suspectsFromJson(const QJsonValue& json)
{
    std::vector<Suspect> suspects;
    for (const QJsonValue suspect : json.toArray()) {
        suspects.push_back({suspect["description"].toString(), suspect["filter"].toString(),
                            suspect["rows"].toInteger(), suspect["burst"].toBool()});
    }
    return suspects;
}

} // namespace flowsieve
