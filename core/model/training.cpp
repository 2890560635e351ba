#include "core/model/training.h"

#include "core/base/error.h"
#include "core/features/row_hashes.h"
#include "core/filter/filter.h"
#include "core/numeric/cbor.h"

#include <QJsonDocument>

#include <algorithm>

namespace flowsieve {

namespace {

/// Part of every key. Raise it when a stage computes something else from the same settings.
constexpr int stageVersion = 1;

QString keyText(const ParameterValues& values, const Parameters& parameters)
{
    return QString::fromUtf8(QJsonDocument(values.toJson(parameters)).toJson(QJsonDocument::Compact));
}

} // namespace

HashedTable::HashedTable(const Table& rows, std::span<const Field> features)
    : table(rows)
    , hashes(rowHashes(rows, features))
    , isLabelled(rows.isLabelled())
{}

QString HashedTable::digest(std::span<const Row> rows) const
{
    std::uint64_t state = rows.size();
    for (const Row row : rows)
        state = mix(state, hashes[row] + static_cast<std::uint64_t>(table.labels[row]));
    return QString::number(state, 16);
}

Rows rowsMatching(const Table& table, const QString& filter)
{
    Rows rows = indices(table.rowCount());
    if (filter.isEmpty())
        return rows;
    const std::vector<char> matches = Filter::parse(filter).matches(table);
    std::erase_if(rows, [&](Row row) { return matches[row] == 0; });
    if (rows.empty())
        throw Error({table.fileNames().value(0)}, Tr::tr("No row matches the filter: %1").arg(filter));
    return rows;
}

std::size_t inputCount(const Table& table)
{
    const Rows all = indices(table.rowCount());
    const Rows benign = table.rowsLabelled(Label::Benign, all);
    return Encoding::fit(table, benign.empty() ? all : benign).width();
}

Settings withLayersFor(const Table& table, Settings settings)
{
    if (settings.layers.widths.empty())
        settings.layers = LayerWidths::suggestedFor(inputCount(table));
    return settings;
}

Training::Training(const HashedTable& data, Rows rows, const Settings& settings, std::uint64_t stream,
                   StageCache& cache, const SharedClock::Job& clock)
    : m_data(data)
    , m_rows(std::move(rows))
    , m_settings(settings)
    , m_seed(mix(mix(0, settings.values.whole(parameter::seed)), stream))
    , m_cache(cache)
    , m_clock(clock)
{}

Regime Training::effective(Regime regime) const
{
    return regime == Regime::BenignOnly && !m_data.isLabelled ? Regime::Unlabelled : regime;
}

Regime Training::frontRegimeOf(const Member& member) const
{
    // A supervised scorer on latent vectors shares the autoencoder of the benign-only ones.
    const bool borrows = member.regime == Regime::Supervised && member.space == Space::Latent;
    return effective(borrows ? Regime::BenignOnly : member.regime);
}

Rows Training::chooseRows(Regime regime) const
{
    const Place place{m_data.table.fileNames().value(0)};
    const auto require = [&](const Rows& rows, std::size_t fewest, const QString& message) {
        if (rows.size() < fewest)
            throw Error(place, message.arg(fewest).arg(rows.size()));
    };
    Random random(m_seed);
    if (regime == Regime::Unlabelled) {
        require(m_rows, fewestTrainingRows, Tr::tr("Training needs at least %1 rows, and has only %2."));
        return sampleOf(m_rows, mostTrainingRows, random);
    }

    if (std::ranges::count(m_data.table.labels, Label::Benign) == 0 && m_data.isLabelled) {
        QStringList names;
        for (const std::string& name : m_data.table.classes.levels())
            names.append(QString::fromStdString(name));
        throw Error(
            place,
            Tr::tr(
                "There are no benign rows, and training needs at least %1. The classes are: %2. If one of "
                "them is normal traffic, say so with --benign VALUE, or with Change roles on the Data page.")
                .arg(QString::number(fewestTrainingRows), names.mid(0, 8).join(u", ")));
    }
    if (!m_data.isLabelled)
        throw Error(place, Tr::tr("Supervised detectors need labels, and these rows have none."));
    const Rows benign = m_data.table.rowsLabelled(Label::Benign, m_rows);
    require(benign, fewestTrainingRows,
            Tr::tr("Training needs at least %1 benign rows besides those that are tested, and has only %2."));
    if (regime == Regime::BenignOnly)
        return sampleOf(benign, mostTrainingRows, random);

    const Rows attacks = m_data.table.rowsLabelled(Label::Attack, m_rows);
    require(attacks, 2,
            Tr::tr("Supervised detectors need at least %1 attack rows to train on, and have %2."));
    // The rarer label is kept whole for as long as possible.
    const auto room = [](const Rows& other) {
        return mostTrainingRows - std::min(other.size(), mostTrainingRows / 2);
    };
    const Rows keptBenign = sampleOf(benign, room(attacks), random);
    Rows both;
    std::ranges::merge(keptBenign, sampleOf(attacks, room(benign), random), std::back_inserter(both));
    return both;
}

const Rows& Training::rowsFor(Regime regime)
{
    regime = effective(regime);
    if (!m_rowsByRegime.contains(regime))
        m_rowsByRegime.emplace(regime, chooseRows(regime));
    return m_rowsByRegime.at(regime);
}

QString Training::networkKey(Regime regime)
{
    return QStringLiteral("autoencoder/%1 rows=%2 seed=%3 %4 %5")
        .arg(QString::number(stageVersion), m_data.digest(rowsFor(regime)), QString::number(m_seed, 16),
             m_settings.layers.text(), keyText(m_settings.values, networkParameters()));
}

QString Training::keyOf(const Member& member)
{
    return QStringLiteral("%1/%2 rows=%3 seed=%4 %5 %6")
        .arg(member.name(), QString::number(stageVersion), m_data.digest(rowsFor(member.regime)),
             QString::number(m_seed, 16), keyText(m_settings.values, member.kind->parameters),
             member.usesNetworkSettings() ? networkKey(frontRegimeOf(member)) : QString());
}

std::shared_ptr<const Encoding> Training::encodingOf(Regime regime)
{
    std::shared_ptr<const Encoding>& encoding = m_encodings[regime];
    if (!encoding)
        encoding = std::make_shared<Encoding>(Encoding::fit(m_data.table, rowsFor(regime)));
    return encoding;
}

const Training::Latent& Training::latentOf(const Member& member, Task& task)
{
    const Regime regime = frontRegimeOf(member);
    if (m_latents.contains(regime))
        return m_latents.at(regime);

    const std::shared_ptr<const Encoding> encoding = encodingOf(regime);
    std::optional<QCborMap> stage = m_cache.find(networkKey(regime));
    if (!stage) {
        const double start = m_clock.seconds();
        const FeatureRows features = encoding->encode(m_data.table, rowsFor(regime));
        const TrainingPlan plan = TrainingPlan::from(m_settings.values, m_seed);
        stage = Autoencoder::fit(features, m_settings.layers, Biases::With, plan, task).save();
        const double seconds = m_clock.seconds() - start;
        stage->insert(QStringLiteral("seconds"), seconds);
        m_timings.seconds["ae.fit"] += seconds;
        m_cache.store(networkKey(regime), *stage);
    }
    return m_latents[regime] = {encoding,
                                std::make_shared<Autoencoder>(Autoencoder::load(*stage, encoding->width())),
                                numberFrom(stage->value("seconds"))};
}

Fit Training::fit(const Member& member, Task& task)
{
    const Latent latent =
        member.space == Space::Latent ? latentOf(member, task) : Latent{encodingOf(frontRegimeOf(member))};
    const double start = m_clock.seconds();

    const Rows& rows = rowsFor(member.regime);
    const FeatureRows features = latent.encoding->encode(m_data.table, rows);
    const Matrix points =
        latent.autoencoder ? latent.autoencoder->encoder.outputsOf(features) : features.dense();
    std::vector<Label> labels;
    if (member.regime == Regime::Supervised)
        std::ranges::transform(rows, std::back_inserter(labels),
                               [&](Row row) { return m_data.table.labels[row]; });
    const TrainingSet training{{features, points},       labels,
                               latent.autoencoder.get(), m_settings.values,
                               m_settings.layers,        mix(m_seed, stableHash(member.kind->name))};

    Task fitting = task.part(0.9);
    FittedScorer fitted = member.kind->fit(training, fitting);
    fitting.report(1);
    if (Task scoring = task.part(0.1); fitted.trainingScores.empty())
        fitted.trainingScores = fitted.scorer->scoreAll(training, scoring);
    std::ranges::sort(fitted.trainingScores);
    if (rows.size() == mostTrainingRows)
        fitted.notes << Tr::tr("Training read a random sample of %L1 rows.").arg(mostTrainingRows);

    const double seconds = m_clock.seconds() - start;
    m_timings.seconds[member.name() + ".fit"] += seconds;
    const std::shared_ptr<const Network> encoder(latent.autoencoder,
                                                 latent.autoencoder ? &latent.autoencoder->encoder : nullptr);
    return {{latent.encoding, encoder, std::move(fitted.scorer)},
            {std::move(fitted.trainingScores), fitted.boundary},
            fitted.notes,
            latent.seconds,
            seconds};
}

void Training::fitEach(std::span<const Member> members, Task& task,
                       const std::function<void(const Member&, Fit, Task&)>& use)
{
    // Shares of the progress bar, in epochs of the autoencoder.
    const double epochs = m_settings.values[parameter::epochs];
    const auto costOf = [&](const Member& member) {
        const bool widened = member.space == Space::Raw && member.kind->space == Space::Latent;
        return member.kind->cost
               * (member.kind->hasOwnNetwork ? epochs / parameter::epochs.initial
                  : widened                  ? 8
                                             : 1);
    };
    std::map<Regime, Member> untrained;
    double total = 0;
    for (const Member& member : members) {
        if (member.space == Space::Latent && !m_cache.find(networkKey(frontRegimeOf(member))))
            untrained.emplace(frontRegimeOf(member), member);
        total += costOf(member);
    }
    total += epochs * static_cast<double>(untrained.size());

    for (const auto& [regime, member] : untrained) {
        Task part = task.part(epochs / total, Tr::tr("Training the autoencoder"));
        latentOf(member, part);
    }
    for (const Member& member : members) {
        Task part = task.part(costOf(member) / total, Tr::tr("Fitting: %1").arg(Tr::tr(member.kind->title)));
        Task fitting = part.part(0.8);
        Fit fitted = fit(member, fitting);
        fitting.report(1);
        Task rest = part.part(0.2);
        use(member, std::move(fitted), rest);
    }
}

} // namespace flowsieve
