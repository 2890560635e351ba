#include "core/ingest/import_summary.h"

#include "core/base/json_arrays.h"
#include "core/base/tr.h"

#include <algorithm>
#include <map>

namespace flowsieve {

namespace {

constexpr EnumNames<Label, 3> labelNames{{"benign", "attack", "unknown"}};

QJsonObject jsonOf(const Field& field)
{
    QJsonObject json{{"name", field.name}, {"role", roleNames(field.role)}};
    if (field.meaning != Meaning::None)
        json["meaning"] = meaningNames(field.meaning);
    return json;
}

QJsonObject jsonOf(const ClassCount& count)
{
    return {{"name", count.name}, {"label", labelNames(count.label)}, {"rows", count.rows}};
}

QJsonObject jsonOf(const SkippedFile& skipped)
{
    return {{"file", skipped.file}, {"reason", skipped.reason}};
}

QJsonObject jsonOf(const Finding& finding)
{
    QJsonArray places;
    for (const Place& place : finding.places)
        places.append(QJsonObject{{"file", place.file}, {"line", place.line}});
    return {{"kind", findingNames(finding.kind)},
            {"column", finding.column},
            {"example", finding.example},
            {"count", finding.count},
            {"places", places}};
}

QJsonObject jsonOf(const QMap<QString, QString>& paths)
{
    QJsonObject json;
    for (const auto [name, path] : paths.asKeyValueRange())
        json[name] = path;
    return json;
}

QMap<QString, QString> pathsFrom(const QJsonObject& json)
{
    QMap<QString, QString> paths;
    for (const QString& name : json.keys())
        paths[name] = json[name].toString();
    return paths;
}

template <typename Item>
QJsonArray jsonOf(const std::vector<Item>& items)
{
    return arrayOf(items, [](const Item& item) { return jsonOf(item); });
}

Field fieldFrom(const QJsonValue& json)
{
    return {json["name"].toString(), roleNames.parse(json["role"].toString()).value_or(Role::Ignored),
            meaningNames.parse(json["meaning"].toString()).value_or(Meaning::None)};
}

ClassCount classCountFrom(const QJsonValue& json)
{
    return {json["name"].toString(), labelNames.parse(json["label"].toString()).value_or(Label::Unknown),
            json["rows"].toInteger()};
}

SkippedFile skippedFileFrom(const QJsonValue& json)
{
    return {json["file"].toString(), json["reason"].toString()};
}

Place placeFrom(const QJsonValue& json)
{
    return {json["file"].toString(), json["line"].toInteger()};
}

Finding findingFrom(const QJsonValue& json)
{
    return {findingNames.parse(json["kind"].toString()).value_or(Finding::UnreadableCell),
            json["column"].toString(), json["example"].toString(), json["count"].toInteger(),
            vectorOf(json["places"], placeFrom)};
}

} // namespace

void sortByRows(std::vector<ClassCount>& classes)
{
    std::ranges::sort(classes, {},
                      [](const ClassCount& entry) { return std::pair(-entry.rows, entry.name); });
}

qint64 ImportSummary::skippedRows() const
{
    qint64 skipped = 0;
    for (const Finding& finding : findings)
        skipped += finding.skipsRow() ? finding.count : 0;
    return skipped;
}

qint64 ImportSummary::count(Label label) const
{
    qint64 labelled = 0;
    qint64 matching = 0;
    for (const ClassCount& entry : classes) {
        labelled += entry.rows;
        matching += entry.label == label ? entry.rows : 0;
    }
    return label == Label::Unknown ? rows - labelled : matching;
}

QStringList ImportSummary::warnings() const
{
    QStringList all = sentencesFor(findings, files.size() > 1);
    if (capture)
        all += capture->warnings();
    if (!revealingColumns.isEmpty()) {
        all.append(Tr::tr("The attack rules read columns that also reach the detector, which flatters its "
                          "results: %1. To keep a column from it, give it the role “identifier”.")
                       .arg(revealingColumns.join(u", ")));
    }
    if (!attackRules.isEmpty() && count(Label::Attack) == 0) {
        all.append(
            capture && capture->options.rows == CaptureRows::Flows
                ? Tr::tr("No row matches an attack rule. Frames that are in no flow, such as ARP, are rows "
                         "only among packet records (--packets).")
                : Tr::tr("No row matches an attack rule."));
    }
    std::map<QString, QStringList> filesByReason;
    for (const SkippedFile& skipped : skippedFiles)
        filesByReason[skipped.reason].append(skipped.file.section(u'/', -1));
    for (auto& [reason, names] : filesByReason) {
        names.removeDuplicates();
        all.append(Tr::tr("Files skipped: %1. %2").arg(names.join(u", "), reason));
    }
    if (!foreignColumns.isEmpty()) {
        all.append(Tr::tr("Columns that are not part of %1, and are ignored until you give them a role: %2.")
                       .arg(format, foreignColumns.join(u", ")));
    }
    QStringList leftOut;
    for (const Field& field : fields) {
        if (!isKnownFormat && field.role == Role::Identifier && field.meaning == Meaning::None)
            leftOut.append(field.name);
    }
    if (!leftOut.isEmpty())
        all.append(Tr::tr("Columns that count as identifiers, and so reach no detector: %1.")
                       .arg(leftOut.join(u", ")));
    return all;
}

QStringList ImportSummary::facts() const
{
    QStringList all;
    if (capture && !capture->labelFiles.isEmpty()) {
        QStringList names;
        for (const QString& path : capture->labelFiles)
            names.append(path.section(u'/', -1));
        all.append(Tr::tr("The labels come from %1.").arg(names.join(u", ")));
    }
    if (rememberedChoices)
        all.append(Tr::tr("The choices that you made earlier for these columns were applied."));
    if (rowsBeforeCut)
        all.append(Tr::tr("A random draw per class kept %1 of %2 rows.").arg(rows).arg(*rowsBeforeCut));
    return all;
}

QStringList ImportSummary::advice() const
{
    if (!capture || !capture->wantsPacketRows(rowsBeforeCut.value_or(rows)))
        return {};
    return {Tr::tr("There are too few flows to learn from. One row per packet (--packets) gives %1 rows.")
                .arg(capture->packets())};
}

void ImportSummary::requireRows(const QStringList& inputs) const
{
    if (rows == 0)
        throw Error({inputs.join(u", ")},
                    (QStringList{Tr::tr("No rows were found.")} + notes() + advice()).join(u' '));
}

QJsonObject ImportSummary::toJson() const
{
    QJsonObject rowsByClass;
    for (const ClassCount& entry : classes)
        rowsByClass[entry.name] = rowsByClass.value(entry.name).toInteger() + entry.rows;
    QJsonObject checksumByPath;
    for (const auto& [path, checksum] : checksums)
        checksumByPath[path] = checksum;
    const auto countOrNull = [&](Label label) { return classes.empty() ? QJsonValue() : count(label); };
    return {{"format", format},
            {"known_format", isKnownFormat},
            {"paths", QJsonArray::fromStringList(paths)},
            {"files", QJsonArray::fromStringList(files)},
            {"sha256", checksumByPath},
            {"rows", rows},
            {"skipped_rows", skippedRows()},
            {"benign_rows", countOrNull(Label::Benign)},
            {"attack_rows", countOrNull(Label::Attack)},
            {"unlabelled_rows", count(Label::Unknown)},
            {"classes", rowsByClass},
            {"class_labels", jsonOf(classes)},
            {"columns", jsonOf(fields)},
            {"findings", jsonOf(findings)},
            {"skipped_files", jsonOf(skippedFiles)},
            {"foreign_columns", QJsonArray::fromStringList(foreignColumns)},
            {"remembered_choices", rememberedChoices},
            {"rows_before_cut", rowsBeforeCut ? *rowsBeforeCut : QJsonValue()},
            {"capture", capture ? capture->toJson() : QJsonValue()},
            {"attached_captures", QJsonArray::fromStringList(attachedCaptures)},
            {"moved_captures", jsonOf(movedCaptures)},
            {"attack_rules", QJsonArray::fromStringList(attackRules)},
            {"revealing_columns", QJsonArray::fromStringList(revealingColumns)},
            {"notes", QJsonArray::fromStringList(notes())}};
}

ImportSummary ImportSummary::fromJson(const QJsonObject& json)
{
    const QJsonValue beforeCut = json["rows_before_cut"];
    std::map<QString, QString> checksums;
    for (const QJsonObject byPath = json["sha256"].toObject(); const QString& path : byPath.keys())
        checksums[path] = byPath[path].toString();
    return {.format = json["format"].toString(),
            .isKnownFormat = json["known_format"].toBool(),
            .paths = json["paths"].toVariant().toStringList(),
            .files = json["files"].toVariant().toStringList(),
            .checksums = checksums,
            .fields = vectorOf(json["columns"], fieldFrom),
            .rows = json["rows"].toInteger(),
            .classes = vectorOf(json["class_labels"], classCountFrom),
            .findings = vectorOf(json["findings"], findingFrom),
            .skippedFiles = vectorOf(json["skipped_files"], skippedFileFrom),
            .foreignColumns = json["foreign_columns"].toVariant().toStringList(),
            .rememberedChoices = json["remembered_choices"].toBool(),
            .rowsBeforeCut = beforeCut.isDouble() ? std::optional(beforeCut.toInteger()) : std::nullopt,
            .capture = CaptureSummary::fromJson(json["capture"]),
            .attackRules = json["attack_rules"].toVariant().toStringList(),
            .revealingColumns = json["revealing_columns"].toVariant().toStringList(),
            .attachedCaptures = json["attached_captures"].toVariant().toStringList(),
            .movedCaptures = pathsFrom(json["moved_captures"].toObject())};
}

} // namespace flowsieve
