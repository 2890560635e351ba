// What it takes to repeat the work: the data with its checksums, and the settings.
#include "ui/report/sections.h"
#include "ui/theme/text.h"

#include <QFileInfo>

namespace flowsieve::report {

namespace {

constexpr int namePercent = 28;

Grid datasetGrid(const DatasetInfo& dataset)
{
    const ImportSummary& summary = dataset.summary;
    Grid grid{.percents = {namePercent}};
    const auto add = [&](const QString& name, const Cell& value) {
        grid.rows.push_back({{name, Cell::Muted}, value});
    };
    add(Tr::tr("Name"), {dataset.name});
    add(Tr::tr("Format"), {summary.format});
    add(Tr::tr("Rows"),
        {summary.classes.empty() ? Tr::tr("%1, without labels").arg(countText(summary.rows))
                                 : Tr::tr("%1, of which %2 are labelled benign and %3 as attacks")
                                       .arg(countText(summary.rows), countText(summary.count(Label::Benign)),
                                            countText(summary.count(Label::Attack)))});
    for (const QString& note : summary.notes())
        add(Tr::tr("Note"), {note});
    for (const auto& [file, checksum] : summary.checksums) {
        add(summary.checksums.size() == 1 ? Tr::tr("SHA-256")
                                          : Tr::tr("SHA-256 of %1").arg(QFileInfo(file).fileName()),
            {checksum, Cell::Code});
    }
    if (summary.checksums.empty())
        add(Tr::tr("SHA-256"), {Tr::tr("None: the rows did not come from a file that stayed as it was.")});
    return grid;
}

/// A model knows its files by name alone, so there is no checksum to give.
Grid provenanceGrid(const Provenance& origin)
{
    Grid grid{.percents = {namePercent}};
    const QString rows = origin.labelled ? Tr::tr("%1, with labels") : Tr::tr("%1, without labels");
    grid.rows.push_back({{Tr::tr("Files"), Cell::Muted}, {origin.files.join(u", ")}});
    grid.rows.push_back({{Tr::tr("Rows learnt"), Cell::Muted}, {rows.arg(countText(origin.trainingRows))}});
    for (const QString& note : origin.notes)
        grid.rows.push_back({{Tr::tr("Note"), Cell::Muted}, {note}});
    return grid;
}

} // namespace

QString learningText(const Subject& subject)
{
    if (const std::optional<Provenance>& origin = subject.savedModel) {
        const QString files = origin->files.size() > 3
                                  ? Tr::tr("%1 files").arg(countText(origin->files.size()))
                                  : origin->files.join(u", ");
        return Tr::tr("The model was trained on %1 rows from %2.")
            .arg(countText(origin->trainingRows), files);
    }
    return subject.trainedOn
               ? Tr::tr("The model was trained on %1.").arg(subject.trainedOn->name)
               : Tr::tr("Each row was scored by a model trained on other rows of the same data.");
}

void addData(Content& content, const Subject& subject)
{
    content.add(Heading{Tr::tr("Data")});
    content.add(datasetGrid(subject.tested));
    if (subject.trainedOn || subject.savedModel)
        content.add(Heading{Tr::tr("Training data"), {}, Heading::Subsection});
    if (subject.trainedOn)
        content.add(datasetGrid(*subject.trainedOn));
    if (subject.savedModel)
        content.add(provenanceGrid(*subject.savedModel));
}

void addSettings(Content& content, const Subject& subject)
{
    const Settings& settings = subject.run.settings;
    Grid grid{.percents = {namePercent}};
    const auto add = [&](const QString& name, const QString& value) {
        grid.rows.push_back({{name, Cell::Muted}, {value}});
    };
    add(Tr::tr("Run"),
        Tr::tr("%1, made on %2 UTC")
            .arg(subject.run.name, minuteText(double(subject.run.created.toSecsSinceEpoch()))));
    add(Tr::tr("Tested by"), subject.run.method());
    for (const Detector& detector : settings.detectors)
        add(Tr::tr("Detector %1").arg(detector.name()), detector.description());
    if (const float threshold = subject.flagging().threshold; threshold != 0)
        add(Tr::tr("Threshold"), Tr::tr("Moved from 0 to %1").arg(numberText(threshold, 3)));
    if (settings.usesLayers() && !settings.layers.widths.empty())
        add(Tr::tr("Layers"), settings.layers.text());
    for (const SweepAxis& axis : settings.sweep)
        add(Tr::tr("Sweep"), axis.text());

    const Parameters ofSplit = splitParameters();
    const bool wasSplit = subject.run.trainedOn == subject.run.testedOn;
    QStringList values;
    for (const Parameter* parameter : allParameters()) {
        if (settings.uses(*parameter) && (wasSplit || std::ranges::count(ofSplit, parameter) == 0))
            values << Tr::tr("%1: %2").arg(parameter->translatedTitle(), settings.shownText(*parameter));
    }
    add(Tr::tr("Parameters"), values.join(u" · "));
    if (const QString chosen = subject.evaluation.detectors[subject.detector].chosen.text();
        !chosen.isEmpty())
        add(Tr::tr("Values worked with"), chosen);
    if (subject.savedModel && !settings.trainIf.isEmpty())
        add(Tr::tr("Trained where"), shownText(settings.trainIf, 400));
    if (!settings.excludeIf.isEmpty())
        add(Tr::tr("Excluded from training"), settings.excludeIf);
    content.add(Heading{Tr::tr("Settings")});
    content.add(grid);
}

} // namespace flowsieve::report
