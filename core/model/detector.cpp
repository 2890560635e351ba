#include "core/model/detector.h"

#include "core/base/error.h"
#include "core/detect/registry.h"

#include <algorithm>

namespace flowsieve {

namespace {

constexpr QStringView twoStageName = u"ocsvm-gmm";
constexpr QStringView sumName = u"auto";

/// A model file says only "auto", so changing these or their order needs a new version of the model format.
constexpr QStringView usualSum = u"ae+ocsvm+gmm+knn+habits+norms+pairs";

QString joinWord(Join join)
{
    return join == Join::And ? QStringLiteral("-and-") : QStringLiteral("-or-");
}

[[noreturn]] void refuseName(const QString& name)
{
    QStringList names{sumName.toString(), twoStageName.toString()};
    for (const ScorerKind& kind : scorerKinds())
        names.append(QLatin1String(kind.name));
    throw Error(Tr::tr("There is no detector \"%1\". There are %2, and pairs such as gmm-or-ae. "
                       "A name may end in @raw or @latent, and in @unlabelled.")
                    .arg(name, names.join(u", ")));
}

Member parseMember(const QString& name)
{
    QStringList parts = name.split(u'@');
    const ScorerKind* kind = findScorer(parts.takeFirst());
    if (!kind)
        refuseName(name);

    Member member = Member::defaultFor(*kind);
    for (const QString& part : std::as_const(parts)) {
        if (const std::optional<Space> space = spaceNames.parse(part))
            member.space = *space;
        else if (regimeNames.parse(part) == Regime::Unlabelled)
            member.regime = Regime::Unlabelled;
        else
            refuseName(name);
    }
    const QLatin1String scorer(kind->name);
    if (member.space != kind->space && !kind->worksInBothSpaces)
        throw Error(Tr::tr("%1 cannot work on %2 features.").arg(scorer, spaceNames(member.space)));
    if (member.regime != kind->regime && kind->regime == Regime::Supervised)
        throw Error(Tr::tr("%1 learns from labels, so it cannot be trained unlabelled.").arg(scorer));
    return member;
}

QString suffixOf(const Member& member)
{
    return (member.space != member.kind->space ? u'@' + spaceNames(member.space) : QString())
           + (member.regime != member.kind->regime ? u'@' + regimeNames(member.regime) : QString());
}

/// From what follows "auto": perhaps a regime, and perhaps a colon and the members.
Detector parseSum(const QString& text)
{
    const QString suffix = text.section(u':', 0, 0);
    const QString members = text.contains(u':') ? text.section(u':', 1) : usualSum.toString();
    if (!suffix.isEmpty() && regimeNames.parse(suffix.mid(1)) != Regime::Unlabelled)
        refuseName(sumName.toString() + text);
    Detector detector{{}, Join::Sum};
    for (const QString& name : members.split(u'+')) {
        Member member = parseMember(name + suffix);
        if (name.contains(u'@') || member.regime == Regime::Supervised || member.kind->hasOwnNetwork)
            throw Error(Tr::tr("%1 cannot be a member of %2.").arg(name, sumName));
        member.isTuned = true;
        if (std::ranges::count(detector.members, member) == 0)
            detector.members.push_back(member);
    }
    return detector;
}

QString scorerNamesOf(const Detector& detector)
{
    QStringList names;
    for (const Member& member : detector.members)
        names.append(QLatin1String(member.kind->name));
    return names.join(u'+');
}

QString onSpace(const QString& what, Space space)
{
    return (space == Space::Latent ? Tr::tr("%1, on latent vectors") : Tr::tr("%1, on raw features"))
        .arg(what);
}

} // namespace

QString Member::name() const
{
    return (isTuned ? sumName.toString() + u':' : QString()) + QLatin1String(kind->name) + suffixOf(*this);
}

Detector Detector::parse(const QString& name)
{
    const QString text = name.trimmed().toLower();
    if (text.section(u'@', 0, 0) == twoStageName) {
        const QString suffix = text.mid(twoStageName.size());
        return {{parseMember("ocsvm" + suffix), parseMember("gmm" + suffix)}};
    }
    if (text.section(u':', 0, 0).section(u'@', 0, 0) == sumName)
        return parseSum(text.mid(sumName.size()));
    for (const Join join : {Join::And, Join::Or}) {
        if (const QStringList names = text.split(joinWord(join)); names.size() == 2)
            return {{parseMember(names[0]), parseMember(names[1])}, join};
    }
    return {{parseMember(text)}};
}

QString Detector::name() const
{
    if (join == Join::Sum) {
        const QString names = scorerNamesOf(*this);
        return sumName.toString() + suffixOf(members.front())
               + (names == usualSum ? QString() : u':' + names);
    }
    if (members.size() == 1)
        return members.front().name();
    const QString suffix = suffixOf(members[0]);
    if (join == Join::And && members[0].name() == "ocsvm" + suffix && members[1].name() == "gmm" + suffix)
        return twoStageName.toString() + suffix;
    return members[0].name() + joinWord(join) + members[1].name();
}

QString Detector::description() const
{
    if (join == Join::Sum)
        return Tr::tr("Self-tuning sum of %1").arg(scorerNamesOf(*this).replace(u'+', QLatin1String(", ")));
    const auto title = [](const Member& member) { return Tr::tr(member.kind->title); };
    const auto inFull = [&](const Member& member) {
        return member.kind->worksInBothSpaces ? onSpace(title(member), member.space) : title(member);
    };
    if (members.size() == 1)
        return inFull(members.front());
    const QString pair = join == Join::And ? Tr::tr("%1 AND %2") : Tr::tr("%1 OR %2");
    if (members[0].space == members[1].space)
        return onSpace(pair.arg(title(members[0]), title(members[1])), members[0].space);
    return pair.arg(inFull(members[0]), inFull(members[1]));
}

Regime Detector::regime(bool dataIsLabelled) const
{
    for (const Regime wanted : {Regime::Supervised, Regime::BenignOnly}) {
        if (dataIsLabelled && std::ranges::count(members, wanted, &Member::regime) > 0)
            return wanted;
    }
    return Regime::Unlabelled;
}

double Member::votes() const
{
    // A model file does not hold these, so changing one needs a new version of the model format.
    if (space == Space::Latent)
        return 1.0 / 3; // The three on one autoencoder mostly agree, and share a vote.
    if (kind == findScorer(u"habits"))
        return 3;
    return kind == findScorer(u"pairs") ? 2.5 : 2;
}

void Detector::combine(std::vector<float>& scores, std::vector<float> memberScores) const
{
    if (!scores.empty()) {
        std::ranges::transform(scores, memberScores, memberScores.begin(), [this](float a, float b) {
            return join == Join::And ? std::min(a, b) : std::max(a, b);
        });
    }
    scores = std::move(memberScores);
}

std::vector<Member> membersOf(std::span<const Detector> detectors)
{
    std::vector<Member> members;
    for (const Detector& detector : detectors) {
        for (const Member& member : detector.members) {
            if (std::ranges::count(members, member) == 0)
                members.push_back(member);
        }
    }
    return members;
}

QString regimeTitle(Regime regime)
{
    constexpr std::array titles{TR_NOOP("benign-only"), TR_NOOP("unlabelled"), TR_NOOP("supervised")};
    return Tr::tr(titles.at(static_cast<std::size_t>(regime)));
}

} // namespace flowsieve
