#include "core/evaluate/fold_run.h"

#include "core/model/kept_model.h"
#include "core/numeric/cbor.h"
#include "core/numeric/projection.h"

#include <algorithm>

namespace flowsieve {

namespace {

QCborMap saveOutcome(const MemberOutcome& outcome)
{
    return {{"scores", toCbor(outcome.rawScores)},
            {"baseline", outcome.baseline.save()},
            {"notes", QCborArray::fromStringList(outcome.notes)},
            {"autoencoder_seconds", outcome.autoencoderSeconds},
            {"fit_seconds", outcome.fitSeconds},
            {"score_seconds", outcome.scoreSeconds},
            {"chosen", QCborMap::fromJsonObject(outcome.chosen)}};
}

MemberOutcome loadOutcome(const QCborMap& saved, std::size_t rows)
{
    return {floatsFrom(saved["scores"], rows),         Baseline::load(saved["baseline"]),
            saved["notes"].toVariant().toStringList(), numberFrom(saved["autoencoder_seconds"]),
            numberFrom(saved["fit_seconds"]),          numberFrom(saved["score_seconds"]),
            saved["chosen"].toMap().toJsonObject()};
}

std::size_t countRepeated(const FoldInputs& inputs, const Fold& fold, const Rows& trained)
{
    std::vector<std::uint64_t> seen(trained.size());
    std::ranges::transform(trained, seen.begin(), [&](Row row) { return inputs.training.hashes[row]; });
    std::ranges::sort(seen);
    return std::ranges::count_if(
        fold.test, [&](Row row) { return std::ranges::binary_search(seen, inputs.test.hashes[row]); });
}

/// Rare classes would vanish from a plain sample, so each class gets the same room.
Rows sampleOfEachClass(const Table& table, const Rows& rows)
{
    constexpr std::size_t mostRows = 3000;
    std::map<TextCells::Code, Rows> byClass;
    for (const Row row : rows)
        byClass[table.classes.codes()[row]].push_back(row);
    Random random(rows.size());
    Rows sample;
    for (const auto& [code, ofClass] : byClass) {
        const std::size_t room =
            table.labels[ofClass.front()] == Label::Attack ? mostRows / 2 / byClass.size() : mostRows / 2;
        std::ranges::copy(sampleOf(ofClass, room + 1, random), std::back_inserter(sample));
    }
    return sampleOf(sample, mostRows, random);
}

/// The loss curve, and these rows' places in the latent space: a stage, so that the network need not be
/// loaded again.
QCborMap picturesOf(const Training::Latent& latent, const Table& table, const Rows& rows)
{
    const Matrix plane =
        projectToPlane(latent.autoencoder->encoder.outputsOf(latent.encoding->encode(table, rows)));
    return {{"losses", toCbor(latent.autoencoder->losses)}, {"places", toCbor(plane.values())}};
}

void showPictures(const QCborMap& pictures, const Rows& rows, FoldOutcome& outcome)
{
    outcome.losses = floatsFrom(pictures["losses"]);
    const std::vector<float> places = floatsFrom(pictures["places"], 2 * rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index)
        outcome.projection.push_back({rows[index], {places[2 * index], places[2 * index + 1]}});
}

} // namespace

FoldOutcome runFold(const FoldInputs& inputs, const Fold& fold, std::size_t index, Task& task)
{
    const SharedClock::Job clock(inputs.clock);
    // Testing on a second file trains on everything, just as a saved model does, and shares its stages.
    const std::uint64_t stream = &inputs.test == &inputs.training ? index + 1 : 0;
    Training training(inputs.training, fold.training, inputs.settings, stream, inputs.cache, clock);
    const QString tested = " tested=" + inputs.test.digest(fold.test);
    const auto keyOf = [&](const Member& member) {
        return training.keyOf(member) + tested
               + (member.isTuned ? inputs.test.surroundingsDigest(fold.test) : QString());
    };

    FoldOutcome outcome;
    const std::vector<Member> members = membersOf(inputs.settings.detectors);
    std::vector<Member> missing;
    for (const Member& member : members) {
        outcome.memberKeys[member.name()] = training.keyOf(member);
        if (const std::optional<QCborMap> cached = inputs.cache.find(keyOf(member));
            cached && hasKeptMember(inputs.cache, training, member))
            outcome.members[member.name()] = loadOutcome(*cached, fold.test.size());
        else
            missing.push_back(member);
    }
    training.fitEach(missing, task, [&](const Member& member, Fit fit, Task& rest) {
        const double start = clock.seconds();
        auto scores = rawScores({&fit.trained, 1}, inputs.test.table, fold.test, inputs.scoringThreads, rest);
        const double seconds = clock.seconds() - start;
        outcome.timings.seconds[member.name() + ".score"] += seconds;
        if (!member.isTuned) // only their distribution counts, so every later percentile is spared a sort
            std::ranges::sort(fit.baseline.scores);
        MemberOutcome& fresh = outcome.members[member.name()];
        fresh = {std::move(scores.front()),
                 std::move(fit.baseline),
                 fit.notes,
                 fit.autoencoderSeconds,
                 fit.seconds,
                 seconds,
                 fit.chosen};
        inputs.cache.store(keyOf(member), saveOutcome(fresh));
        keepMember(inputs.cache, training, member, fit.trained);
    });
    for (const Detector& detector : inputs.settings.detectors) {
        const Member& first = detector.members.front();
        outcome.normalKeys[first.name()] = training.keepNormalTraffic(first);
    }

    if (const auto member = std::ranges::find(members, Space::Latent, &Member::space);
        member != members.end()) {
        const Rows shown = index == 0 ? sampleOfEachClass(inputs.test.table, fold.test) : Rows();
        const QString key = "pictures/" + keyOf(*member) + " shown=" + inputs.test.digest(shown);
        if (!inputs.cache.find(key))
            inputs.cache.store(key, picturesOf(training.latentOf(*member, task), inputs.test.table, shown));
        showPictures(inputs.cache.find(key).value(), shown, outcome);
    }
    for (const Member& member : members) {
        if (!outcome.repeatedRows.contains(member.regime))
            outcome.repeatedRows[member.regime] =
                countRepeated(inputs, fold, training.rowsFor(member.regime));
    }
    if (const auto member = std::ranges::find_if(members, &Member::isTuned); member != members.end())
        outcome.suspects = training.screeningOf(*member, task).suspects;
    outcome.timings.add(training.timings());
    return outcome;
}

} // namespace flowsieve
