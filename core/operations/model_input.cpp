#include "core/operations/model_input.h"

#include "core/ingest/capture_reader.h"

#include <algorithm>

namespace flowsieve {

namespace {

bool hasColumns(const Table& table, const std::vector<Field>& fields)
{
    return std::ranges::all_of(
        fields, [&](const Field& field) { return field.role == Role::Context || table.find(field.name); });
}

bool isTrainedOnPackets(const Model& model)
{
    const std::optional<CaptureOptions>& capture = model.provenance.capture;
    return capture ? capture->rows == CaptureRows::Packets
                   : hasColumns(Table::withFields(captureFields(CaptureRows::Packets)), model.fields());
}

QStringList captureCautions(const Model& model, const ImportSummary& input)
{
    if (!input.capture || input.capture->options.rows == CaptureRows::Packets)
        return {};
    const std::optional<CaptureOptions>& trained = model.provenance.capture;
    if (!trained) {
        return {
            Tr::tr("The model was trained on a log. If another program made that log, its flows differ from "
                   "these in many small ways, and a model trained on a capture will do better.")};
    }
    const CaptureOptions& read = input.capture->options;
    if (read.idleSeconds == trained->idleSeconds && read.activeSeconds == trained->activeSeconds)
        return {};
    return {
        Tr::tr("The model was trained on flows with timeouts of %1 s idle and %2 s active, and these have "
               "others. Give it the capture itself.")
            .arg(trained->idleSeconds)
            .arg(trained->activeSeconds)};
}

} // namespace

Source sourceFor(const Model& model, Source source)
{
    source.knownFields = model.fields();
    const bool wantsPackets = source.capture.rows == CaptureRows::Packets || isTrainedOnPackets(model);
    if (const std::optional<CaptureOptions>& trained = model.provenance.capture) {
        source.capture.idleSeconds = trained->idleSeconds;
        source.capture.activeSeconds = trained->activeSeconds;
        source.capture.someIpPorts += trained->someIpPorts;
    }
    source.capture.rows = wantsPackets ? CaptureRows::Packets : CaptureRows::Flows;
    return source;
}

void requireSameKind(const Model& model, const Table& table)
{
    if (hasColumns(table, model.fields()))
        return;
    const bool holdsPackets = hasColumns(table, captureFields(CaptureRows::Packets));
    const bool holdsCapturedFlows = hasColumns(table, captureFields(CaptureRows::Flows));
    const auto refuse = [&](const QString& why) { throw Error({table.fileNames().value(0)}, why); };
    if (isTrainedOnPackets(model) && !holdsPackets) {
        refuse(
            Tr::tr("The model was trained on single packets, and these are flows. Give it the capture that "
                   "they were made from, or train a model on these flows."));
    }
    if (!isTrainedOnPackets(model) && holdsPackets) {
        refuse(
            Tr::tr("The model was trained on flows, and these are single packets. Read the capture as flows "
                   "(without --packets), or train a model on packets."));
    }
    if (model.provenance.capture && !holdsCapturedFlows) {
        refuse(
            Tr::tr("The model was trained on the flows of a capture, and this log has other columns. Give it "
                   "a capture, or train a model on a log like this one."));
    }
    if (!model.provenance.capture && holdsCapturedFlows) {
        refuse(
            Tr::tr("The model was trained on a log with other columns than the flows of a capture have. Make "
                   "the same kind of log from the capture (for Zeek, “zeek -r FILE”), or train a model on a "
                   "capture."));
    }
}

QStringList cautionsFor(const Model& model, const ImportSummary& input)
{
    return model.cautions() + captureCautions(model, input);
}

} // namespace flowsieve
