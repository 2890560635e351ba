#include "core/triage/incident_title.h"

#include "core/base/tr.h"
#include "core/base/visible_text.h"
#include "core/features/shown_level.h"

#include <QHash>
#include <QLocale>

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace flowsieve {

namespace {

/// 0 without the column.
qulonglong distinctCells(const Column* column, const Rows& rows)
{
    if (!column || rows.size() == 1)
        return column ? 1 : 0;
    std::unordered_set<std::uint64_t> codes;
    for (const Row row : rows)
        codes.insert(cellCode(column, row));
    return codes.size();
}

/// The one host, or how many there are. Empty if it is not known.
QString hostsText(const Column* column, Row row, qulonglong count, const QString& several)
{
    if (count > 1)
        return several.arg(QLocale().toString(count));
    return column ? shownLevel(column->field, column->cell(row)) : QString();
}

QString titleWithHosts(QString from, QString to, const QString& service, bool hasManyPorts)
{
    if (from.isEmpty() && to.isEmpty() && !service.isEmpty())
        return Tr::tr("%1, without addresses").arg(service);
    for (QString* hosts : {&from, &to}) {
        if (hosts->isEmpty())
            *hosts = Tr::tr("unknown");
    }
    if (service.isEmpty())
        return Tr::tr("%1 → %2").arg(from, to);
    return hasManyPorts ? Tr::tr("%1 → %2 on %3", "source, ports, target").arg(from, service, to)
                        : Tr::tr("%1 → %2 on %3", "source, target, service").arg(from, to, service);
}

/// What the rows of an incident without addresses have in common.
struct Likeness
{
    QStringList phrases; ///< The service, the size, and each category. Empty where it is not known.
    QStringList notable; ///< The same without the categories that are 0.
    QStringList telling; ///< Those that tell it from other incidents, the most telling first.
};

Likeness likenessOf(const Incident& incident, const FlowTraits& traits)
{
    const Row row = incident.strangest;
    const int digits = traits.sizeDigits(row);
    const auto power = [](int exponent) { return QLocale().toString(std::pow(10, exponent), 'f', 0); };
    Likeness likeness{{incident.title,
                       digits > 0 ? Tr::tr("%1–%2 bytes").arg(power(digits - 1), power(digits)) : QString()}};
    likeness.notable = likeness.phrases;
    for (const Column* category : traits.categories) {
        const QString level = category->cell(row);
        likeness.phrases.append(
            level.isEmpty() ? level : category->field.name + u' ' + shownLevel(category->field, level));
        if (level != u'0')
            likeness.notable.append(likeness.phrases.last());
    }
    return likeness;
}

/// Splits the group by service, which is short and says most, or else by the phrase that leaves fewest pairs
/// of it alike. Then each part again.
void findTellingPhrases(const std::vector<Likeness*>& group)
{
    QHash<QString, std::vector<Likeness*>> best;
    std::size_t fewestPairs = group.size() * group.size();
    for (qsizetype index = 0; group.size() > 1 && index < group.front()->phrases.size(); ++index) {
        QHash<QString, std::vector<Likeness*>> parts;
        for (Likeness* likeness : group)
            parts[likeness->phrases[index]].push_back(likeness);
        std::size_t pairs = 0;
        for (const std::vector<Likeness*>& part : std::as_const(parts))
            pairs += part.size() * part.size();
        if (pairs < fewestPairs) {
            fewestPairs = pairs;
            best = std::move(parts);
            if (index == 0)
                break;
        }
    }
    for (const auto& [phrase, part] : best.asKeyValueRange()) {
        for (Likeness* likeness : part)
            likeness->telling.append(phrase);
        findTellingPhrases(part);
    }
}

/// The telling phrases, then the service and the size, and then categories if that is still little.
QString titleOf(const Likeness& likeness)
{
    constexpr qsizetype enoughPhrases = 3;
    QStringList title = likeness.telling;
    title.removeAll(QString());
    for (qsizetype index = 0; const QString& phrase : likeness.notable) {
        const bool isWanted = index++ < 2 || title.size() < enoughPhrases;
        if (isWanted && !phrase.isEmpty() && !title.contains(phrase))
            title.append(phrase);
    }
    return title.isEmpty() ? Tr::tr("Similar rows") : withoutControls(title.join(u", "));
}

} // namespace

void nameIncident(Incident& incident, const FlowTraits& traits)
{
    const auto count = [&incident](const Column* column) {
        const qulonglong distinct = distinctCells(column, incident.rows);
        if (distinct == 1)
            incident.shared.push_back(column->field.meaning);
        return distinct;
    };
    const Row row = incident.strangest;
    const QString from = hostsText(traits.source, row, count(traits.source), Tr::tr("%1 sources"));
    const QString to = hostsText(traits.target, row, count(traits.target), Tr::tr("%1 hosts"));
    count(traits.protocol);
    const qulonglong ports = count(traits.port);
    const QString service =
        ports > 1 ? Tr::tr("%1 ports").arg(QLocale().toString(ports)) : traits.service(row);

    incident.title =
        withoutControls(traits.hasAddresses() ? titleWithHosts(from, to, service, ports > 1) : service);
}

void nameByLikeness(std::span<Incident> incidents, const FlowTraits& traits)
{
    std::vector<Likeness> likenesses;
    likenesses.reserve(incidents.size());
    std::vector<Likeness*> all;
    for (const Incident& incident : incidents)
        all.push_back(&likenesses.emplace_back(likenessOf(incident, traits)));
    findTellingPhrases(all);
    for (std::size_t index = 0; index < incidents.size(); ++index)
        incidents[index].title = titleOf(likenesses[index]);
}

} // namespace flowsieve
