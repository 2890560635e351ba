#include "core/model/training.h"

#include "core/features/normal_traffic.h"
#include "core/numeric/cbor.h"

#include <QJsonDocument>

#include <algorithm>
#include <set>

namespace flowsieve {

namespace {

/// Part of every key. Raise it when a stage computes something else from the same settings.
constexpr int stageVersion = 4;

QString keyText(const ParameterValues& values, const Parameters& parameters, bool isTuned)
{
    QJsonObject json = values.toJson(parameters);
    for (const Parameter* parameter : isTuned ? optionalParameters() : Parameters()) {
        if (!values.isSet(*parameter))
            json.remove(QLatin1String(parameter->key));
    }
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

LayerWidths widthsOf(const Network& encoder)
{
    LayerWidths layers;
    for (const Layer& layer : encoder.layers)
        layers.widths.push_back(layer.weights.columns());
    return layers;
}

} // namespace

std::size_t inputCount(const Table& table)
{
    const Rows all = indices(table.rowCount());
    const Rows benign = table.rowsLabelled(Label::Benign, all);
    return Encoding::fit(table, benign.empty() ? all : benign).width();
}

Settings withLayersFor(const Table& table, Settings settings)
{
    const auto needsLayers = [](const Member& member) {
        return member.usesNetworkSettings() && !member.isTuned;
    };
    if (settings.layers.widths.empty() && std::ranges::any_of(membersOf(settings.detectors), needsLayers)) {
        settings.layers = LayerWidths::suggestedFor(inputCount(table));
    }
    return settings;
}

Training::Training(const HashedTable& data, Rows rows, const Settings& settings, std::uint64_t stream,
                   StageCache& cache, const SharedClock::Job& clock)
    : m_data(data)
    , m_rows(withoutRowsMatching(data.table, settings.excludeIf, std::move(rows)))
    , m_settings(settings)
    , m_seed(mix(mix(0, settings.values.whole(parameter::seed)), stream))
    , m_cache(cache)
    , m_clock(clock)
{}

Regime Training::effective(Regime regime) const
{
    return regime == Regime::BenignOnly && !m_data.isLabelled ? Regime::Unlabelled : regime;
}

Training::Front Training::frontOf(const Member& member) const
{
    // A supervised scorer on latent vectors shares the autoencoder of the benign-only ones.
    const bool borrows = member.regime == Regime::Supervised && member.space == Space::Latent;
    return {effective(borrows ? Regime::BenignOnly : member.regime), member.isTuned};
}

const Rows& Training::rowsFor(Regime regime)
{
    regime = effective(regime);
    if (!m_rowsByRegime.contains(regime))
        m_rowsByRegime.emplace(regime, chooseTrainingRows(m_data, m_rows, regime, m_seed));
    return m_rowsByRegime.at(regime);
}

QString Training::rowsKey(Front front)
{
    QString& key = m_rowsKeys[front];
    if (!key.isEmpty())
        return key;
    const Rows& rows = rowsFor(front.regime);
    key = QStringLiteral("%1 rows=%2 seed=%3")
              .arg(QString::number(stageVersion), m_data.digest(rows), QString::number(m_seed, 16));
    if (front.isTuned)
        key +=
            QStringLiteral(" around=%1 %2")
                .arg(m_data.surroundingsDigest(rows), keyText(m_settings.values, tuningParameters(), true));
    return key;
}

QString Training::networkKey(Front front)
{
    return QStringLiteral("autoencoder/%1 %2 %3")
        .arg(rowsKey(front),
             front.isTuned && m_settings.layers.areSuggested ? QString() : m_settings.layers.text(),
             keyText(m_settings.values, networkParameters(), front.isTuned));
}

QString Training::keyOf(const Member& member)
{
    return QStringLiteral("%1/%2 %3 %4")
        .arg(member.name(), rowsKey({member.regime, member.isTuned}),
             keyText(m_settings.values, member.kind->parameters, member.isTuned),
             member.usesNetworkSettings() ? networkKey(frontOf(member)) : QString());
}

QString Training::keepNormalTraffic(const Member& member)
{
    const Rows& rows = normalRowsFor(member);
    QString key =
        "normal/"
        + rowsKey({member.regime == Regime::Supervised ? Regime::BenignOnly : member.regime, member.isTuned});
    if (!m_cache.find(key)) {
        Random random(m_seed);
        const EncodingOptions options = member.isTuned ? m_settings.tunedEncoding() : EncodingOptions();
        m_cache.store(key, NormalTraffic::fit(m_data.table, rows, options, random).save());
    }
    return key;
}

const Screening& Training::screeningOf(const Member& member, Task& task)
{
    return screeningOf(frontOf(member), task);
}

const Screening& Training::screeningOf(Front front, Task& task)
{
    if (m_screenings.contains(front))
        return m_screenings.at(front);
    const Rows& rows = rowsFor(front.regime);
    const QString key = "screening/" + rowsKey(front);
    if (const std::optional<QCborMap> stage = m_cache.find(key))
        return m_screenings[front] = Screening::load(*stage, rows);

    const double start = m_clock.seconds();
    Screening screening = Screening::of(m_data, rows, m_settings, m_seed, task);
    m_timings.seconds["auto.screen"] += m_clock.seconds() - start;
    m_cache.store(key, screening.save(rows));
    return m_screenings[front] = std::move(screening);
}

const Rows& Training::fittedRowsOf(Front front, Task& task)
{
    if (!front.isTuned)
        return rowsFor(front.regime);
    if (!m_fittedRows.contains(front))
        m_fittedRows[front] = m_data.withConfirmedMadeCommon(screeningOf(front, task).fitted);
    return m_fittedRows.at(front);
}

std::shared_ptr<const Encoding> Training::encodingOf(Front front, Task& task)
{
    std::shared_ptr<const Encoding>& encoding = m_encodings[front];
    if (!encoding) {
        const EncodingOptions options = front.isTuned ? m_settings.tunedEncoding() : EncodingOptions();
        encoding =
            std::make_shared<Encoding>(Encoding::fit(m_data.table, fittedRowsOf(front, task), options));
    }
    return encoding;
}

Autoencoder Training::trainAutoencoder(Front front, Task& task)
{
    const FeatureRows features = encodingOf(front, task)->encode(m_data.table, fittedRowsOf(front, task));
    const TrainingPlan plan = TrainingPlan::from(m_settings.values, m_seed);
    const bool choosesLayers =
        front.isTuned && (m_settings.layers.areSuggested || m_settings.layers.widths.empty());
    const LayerWidths layers = choosesLayers ? LayerWidths::chosenFor(features) : m_settings.layers;
    if (front.isTuned && !m_settings.values.isSet(parameter::epochs))
        return Autoencoder::fitUntilSettled(features, layers, plan, task);
    return Autoencoder::fit(features, layers, Biases::With, plan, task);
}

const Training::Latent& Training::latentOf(const Member& member, Task& task)
{
    const Front front = frontOf(member);
    if (m_latents.contains(front))
        return m_latents.at(front);

    const std::shared_ptr<const Encoding> encoding = encodingOf(front, task);
    std::optional<QCborMap> stage = m_cache.find(networkKey(front));
    if (!stage) {
        const double start = m_clock.seconds();
        stage = trainAutoencoder(front, task).save();
        const double seconds = m_clock.seconds() - start;
        stage->insert(QStringLiteral("seconds"), seconds);
        m_timings.seconds["ae.fit"] += seconds;
        m_cache.store(networkKey(front), *stage);
    }
    return m_latents[front] = {encoding,
                               std::make_shared<Autoencoder>(Autoencoder::load(*stage, encoding->width())),
                               numberFrom(stage->value("seconds"))};
}

Fit Training::fit(const Member& member, Task& task)
{
    const Latent latent =
        member.space == Space::Latent ? latentOf(member, task) : Latent{encodingOf(frontOf(member), task)};
    const double start = m_clock.seconds();

    const Rows& rows = fittedRowsOf({member.regime, member.isTuned}, task);
    const FeatureRows features = latent.encoding->encode(m_data.table, rows);
    const Matrix points =
        latent.autoencoder ? latent.autoencoder->encoder.outputsOf(features) : features.dense();
    std::vector<Label> labels;
    if (member.regime == Regime::Supervised)
        std::ranges::transform(rows, std::back_inserter(labels),
                               [&](Row row) { return m_data.table.labels[row]; });
    const TrainingSet training{{features, points},       labels,
                               latent.autoencoder.get(), m_settings.values,
                               m_settings.layers,        mix(m_seed, stableHash(member.kind->name)),
                               member.isTuned,           m_data.confirmedAmong(rows)};

    Task fitting = task.part(0.9);
    FittedScorer fitted = member.kind->fit(training, fitting);
    fitting.report(1);
    const std::shared_ptr<const Network> encoder(latent.autoencoder,
                                                 latent.autoencoder ? &latent.autoencoder->encoder : nullptr);
    Fit fit{{latent.encoding, encoder, std::move(fitted.scorer)},
            {std::move(fitted.trainingScores), fitted.boundary},
            fitted.notes,
            latent.seconds};
    if (member.isTuned || member.kind->regime == Regime::Supervised)
        fit.chosen = fitted.chosen;
    if (Task scoring = task.part(0.1); member.isTuned) {
        fit.baseline = {
            rawScores({&fit.trained, 1}, m_data.table, screeningOf(member, task).heldOut, 1, scoring)
                .front()};
        if (latent.autoencoder) {
            fit.chosen["layers"] = widthsOf(*encoder).text();
            fit.chosen[parameter::epochs.key] = static_cast<qint64>(latent.autoencoder->losses.size());
        }
    } else if (fit.baseline.scores.empty()) {
        fit.baseline.scores = fit.trained.scorer->scoreAll(training, scoring);
    }
    if (rowsFor(member.regime).size() >= mostTrainingRows)
        fit.notes << Tr::tr("Training read a random sample of %L1 rows.").arg(mostTrainingRows);
    fit.seconds = m_clock.seconds() - start;
    m_timings.seconds[member.name() + ".fit"] += fit.seconds;
    return fit;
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
    const auto networkCostOf = [&](Front front) {
        constexpr double usualEpochs = 15; // of a smaller network that stops early
        return front.isTuned && !m_settings.values.isSet(parameter::epochs) ? usualEpochs : epochs;
    };
    constexpr double screeningCost = 4;

    std::set<Front> unscreened;
    std::map<Front, Member> untrained;
    double total = 0;
    for (const Member& member : members) {
        const Front front = frontOf(member);
        if (member.isTuned && unscreened.insert(front).second)
            total += screeningCost;
        if (member.space == Space::Latent && !m_cache.find(networkKey(front))
            && untrained.emplace(front, member).second)
            total += networkCostOf(front);
        total += costOf(member);
    }

    for (const Front front : unscreened) {
        Task part = task.part(screeningCost / total, Tr::tr("Looking for suspect training rows"));
        screeningOf(front, part);
    }
    for (const auto& [front, member] : untrained) {
        Task part = task.part(networkCostOf(front) / total, Tr::tr("Training the autoencoder"));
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
