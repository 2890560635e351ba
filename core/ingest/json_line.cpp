#include "core/ingest/json_line.h"

#include "core/base/number_text.h"

#include <simdjson.h>

#include <utility>

namespace flowsieve {

namespace {

void appendJsonText(std::string& text, simdjson::dom::element value)
{
    using Type = simdjson::dom::element_type;
    switch (value.type()) {
    case Type::STRING:
        text += std::string_view(value);
        break;
    case Type::DOUBLE:
        appendNumber(text, double(value));
        break;
    case Type::INT64:
        text += std::to_string(std::int64_t(value));
        break;
    case Type::ARRAY:
        for (const char* separator = ""; const simdjson::dom::element item : simdjson::dom::array(value))
            appendJsonText(text += std::exchange(separator, ","), item);
        break;
    case Type::NULL_VALUE:
        break;
    default:
        text += simdjson::minify(value);
    }
}

} // namespace

struct JsonLineParser::State
{
    simdjson::dom::parser parser;
    std::string line;
    std::string key;
    std::string text;

    void flatten(simdjson::dom::object object, const Visitor& visit)
    {
        const std::size_t prefix = key.size();
        for (const simdjson::dom::key_value_pair member : object) {
            key.resize(prefix);
            key += member.key;
            if (member.value.is_object()) {
                key += '.';
                flatten(member.value, visit);
            } else {
                text.clear();
                appendJsonText(text, member.value);
                visit(key, text);
            }
        }
    }
};

JsonLineParser::JsonLineParser()
    : m_state(std::make_unique<State>())
{}

JsonLineParser::~JsonLineParser() = default;

bool JsonLineParser::parse(std::string_view line, const Visitor& visit)
{
    m_state->line.assign(line).append(simdjson::SIMDJSON_PADDING, ' ');
    simdjson::dom::object object;
    if (m_state->parser.parse(m_state->line.data(), line.size(), false).get(object) != simdjson::SUCCESS)
        return false;
    m_state->key.clear();
    m_state->flatten(object, visit);
    return true;
}

} // namespace flowsieve
