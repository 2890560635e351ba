// One JSON object as flat keys and texts: {"flow": {"age": 1}} has the key "flow.age" and the text "1".
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace flowsieve {

class JsonLineParser
{
public:
    using Visitor = std::function<void(const std::string& key, std::string_view text)>;

    JsonLineParser();
    ~JsonLineParser();

    /// Visits nothing and returns false unless the line is one object. A list's items are joined by commas.
    bool parse(std::string_view line, const Visitor& visit);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace flowsieve
