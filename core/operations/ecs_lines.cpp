// QJsonDocument escapes each distinct text once; building a document for every flow would take ten times as
// long.
#include "core/base/number_text.h"
#include "core/operations/flow_batch.h"
#include "core/table/address.h"
#include "core/triage/flow_traits.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace flowsieve {

namespace {

/// A flow's value as JSON; empty if it has none. Flows are counted as in their batch.
using JsonCell = std::function<std::string(std::uint32_t entry)>;

/// A member of an object, or the object itself. Members without a value are left out, as are empty objects.
struct JsonNode
{
    std::string key; ///< Quoted, with the colon.
    JsonCell value;
    std::vector<JsonNode> members;

    bool appendTo(std::string& out, std::uint32_t entry) const
    {
        const std::size_t start = out.size();
        out += key;
        bool filled = false;
        if (value) {
            const std::string json = value(entry);
            filled = !json.empty();
            out += json;
        } else {
            out += '{';
            for (const JsonNode& member : members) {
                if (member.appendTo(out, entry)) {
                    out += ',';
                    filled = true;
                }
            }
            out.back() = '}';
        }
        if (!filled)
            out.resize(start);
        return filled;
    }
};

std::string jsonString(const QString& text)
{
    if (text.isEmpty())
        return {};
    const QByteArray array = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return {array.begin() + 1, array.end() - 1};
}

template <typename Number>
std::string jsonNumber(Number value)
{
    std::string text;
    if (std::isfinite(value))
        appendNumber(text, value);
    return text;
}

JsonNode jsonMember(const QString& name, JsonCell value)
{
    return {jsonString(name) + ':', std::move(value), {}};
}

JsonNode jsonObject(const QString& name, std::vector<JsonNode> members)
{
    return {jsonString(name) + ':', {}, std::move(members)};
}

JsonCell always(std::string json)
{
    return [json = std::move(json)](std::uint32_t) { return json; };
}

using ToJson = std::string (*)(const QString& cell);

/// `rows` leads from a flow to its cell; without any, the cells are the batch's own.
JsonCell fromLevels(const TextCells& cells, std::span<const Row> rows, ToJson toJson = jsonString)
{
    std::vector<std::string> levels;
    for (const std::string_view level : cells.levels())
        levels.push_back(toJson(toQString(level)));
    return [&cells, rows, levels = std::move(levels)](std::uint32_t entry) {
        return levels[cells.codes()[rows.empty() ? entry : rows[entry]]];
    };
}

JsonCell fromAdded(const std::optional<TextCells>& cells)
{
    return cells ? fromLevels(*cells, {}) : JsonCell();
}

JsonCell converted(const Column* column, std::span<const Row> rows, ToJson toJson)
{
    if (!column)
        return {};
    if (column->field.storage() == Storage::Text)
        return fromLevels(column->text, rows, toJson);
    return [=](std::uint32_t entry) { return toJson(column->cell(rows[entry])); };
}

JsonCell asItIs(const Column& column, std::span<const Row> rows)
{
    if (column.field.storage() == Storage::Text)
        return fromLevels(column.text, rows);
    return [&column, rows](std::uint32_t entry) {
        const double value = column.numbers[rows[entry]];
        if (column.field.role != Role::Time || !std::isfinite(value))
            return jsonNumber(value);
        std::string time = "\"";
        column.appendCell(time, rows[entry]);
        return time + '"';
    };
}

JsonCell timeIn(const Column* column, std::span<const Row> rows)
{
    return column && column->field.role == Role::Time ? asItIs(*column, rows) : JsonCell();
}

// A typed field of ECS is left out for a cell that a SIEM would reject, and the whole event with it.

std::string ecsAddress(const QString& cell)
{
    return Address::parse(cell.toStdString()) ? jsonString(cell) : std::string();
}

std::string ecsPort(const QString& cell)
{
    bool isPort = false;
    const ushort port = cell.toUShort(&isPort);
    return isPort ? std::to_string(port) : std::string();
}

std::string ecsProtocolNumber(const QString& cell)
{
    return ecsPort(cell).empty() ? std::string() : jsonString(cell);
}

std::string ecsTransport(const QString& cell)
{
    const QString name = protocolNameOf(cell);
    return ecsPort(name).empty() ? jsonString(name) : std::string();
}

JsonNode ecsEndpoint(const QString& name, const FlowBatch& batch, Meaning address, Meaning port)
{
    return jsonObject(name,
                      {jsonMember("address", converted(batch.table.find(address), batch.rows, jsonString)),
                       jsonMember("ip", converted(batch.table.find(address), batch.rows, ecsAddress)),
                       jsonMember("port", converted(batch.table.find(port), batch.rows, ecsPort))});
}

/// ECS requires it, so a flow without a time gets that of the export.
JsonCell ecsTimestamp(const FlowBatch& batch)
{
    return [own = timeIn(FlowTraits(batch.table).clock, batch.rows),
            now = jsonString(QDateTime::currentDateTimeUtc().toString(Qt::ISODate))](std::uint32_t entry) {
        const std::string time = own ? own(entry) : std::string();
        return time.empty() ? now : time;
    };
}

JsonNode ecsEvent(const FlowBatch& batch)
{
    const auto byFlag = [&batch](const char* flagged, const char* passed) {
        return [=, &batch](std::uint32_t entry) { return batch.isFlagged(entry) ? flagged : passed; };
    };
    return jsonObject(
        "event", {jsonMember("kind", byFlag(R"("alert")", R"("event")")),
                  jsonMember("category", byFlag(R"(["network","intrusion_detection"])", R"(["network"])")),
                  jsonMember("type", byFlag(R"(["connection","info"])", R"(["connection"])")),
                  jsonMember("module", always(R"("flowsieve")")),
                  jsonMember("start", timeIn(batch.table.find(Meaning::Start), batch.rows)),
                  jsonMember("end", timeIn(batch.table.find(Meaning::End), batch.rows)),
                  jsonMember("reason", fromAdded(batch.reasons))});
}

/// What ECS has no name for.
JsonNode ecsOwnFields(const FlowBatch& batch)
{
    std::vector<JsonNode> own;
    if (batch.scores) {
        own.push_back(jsonMember(
            "score", [&batch](std::uint32_t entry) { return jsonNumber((*batch.scores)[entry]); }));
        own.push_back(jsonMember(
            "flagged", [&batch](std::uint32_t entry) { return batch.isFlagged(entry) ? "true" : "false"; }));
    }
    own.push_back(
        jsonMember("rarity", [&batch](std::uint32_t entry) { return jsonNumber(batch.rarity(entry)); }));
    own.push_back(jsonMember("line", [&batch](std::uint32_t entry) {
        return std::to_string(batch.table.lines[batch.rows[entry]]);
    }));
    own.push_back(jsonMember("verdict", fromAdded(batch.verdicts)));
    own.push_back(jsonMember("note", fromAdded(batch.notes)));
    std::vector<JsonNode> fields;
    fields.reserve(batch.table.columns.size());
    for (const Column& column : batch.table.columns)
        fields.push_back(
            jsonMember(column.field.name.isEmpty() ? "_" : column.field.name, asItIs(column, batch.rows)));
    own.push_back(jsonObject("fields", std::move(fields)));
    return jsonObject("flowsieve", std::move(own));
}

} // namespace

BatchText ecsLines(const FlowBatch& batch)
{
    const Column* protocol = batch.table.find(Meaning::Protocol);
    JsonNode flow{
        .members = {
            jsonMember("@timestamp", ecsTimestamp(batch)),
            jsonObject("ecs", {jsonMember("version", always(R"("8.11.0")"))}),
            ecsEvent(batch),
            ecsEndpoint("source", batch, Meaning::SourceAddress, Meaning::SourcePort),
            ecsEndpoint("destination", batch, Meaning::TargetAddress, Meaning::TargetPort),
            jsonObject("network",
                       {jsonMember("transport", converted(protocol, batch.rows, ecsTransport)),
                        jsonMember("iana_number", converted(protocol, batch.rows, ecsProtocolNumber))}),
            jsonObject("rule", {jsonMember("name", always(jsonString(batch.detector)))}),
            jsonObject("log",
                       {jsonObject("file", {jsonMember("path", fromLevels(batch.table.files, batch.rows))})}),
            ecsOwnFields(batch),
        }};
    return [flow = std::move(flow)](std::span<const std::uint32_t> entries) {
        std::string lines;
        for (const std::uint32_t entry : entries) {
            flow.appendTo(lines, entry);
            lines += '\n';
        }
        return lines;
    };
}

} // namespace flowsieve
