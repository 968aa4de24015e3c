// A Ringside bot for every game. It reads one line of JSON each turn, and prints its action as one line.
//
// Try it with: ringside check starter.cpp --game chess
// `ringside bots guide --game chess` says what the input holds.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

// Enough JSON for Ringside's lines.
struct Json {
    std::string key;          // if it is a member of an object
    std::string text;         // of a string, a number, true, false or null
    std::vector<Json> items;  // of an array or an object

    double number() const { return std::atof(text.c_str()); }

    const Json& operator[](const std::string& wanted) const {
        for (const Json& item : items)
            if (item.key == wanted) return item;
        throw std::out_of_range("there is no " + wanted);
    }

    static Json read(const char*& at) {
        Json value;
        if (*at == '{' || *at == '[') {
            const bool is_object = *at++ == '{';
            while (*at != '}' && *at != ']') {
                if (*at == ',') ++at;
                const std::string name = is_object ? read(at).text : "";
                if (is_object) ++at;  // the colon
                value.items.push_back(read(at));
                value.items.back().key = name;
            }
            ++at;
        } else if (*at == '"') {
            for (++at; *at != '"'; ++at) value.text += *at == '\\' ? *++at : *at;
            ++at;
        } else {
            value.text.assign(at, std::strcspn(at, ",]}"));
            at += value.text.size();
        }
        return value;
    }
};

// Standard error is the log. A line like this one is plotted over the game.
void mark(const std::string& name, double value) { std::cerr << "@value " + name + " " + std::to_string(value) + "\n"; }

// Alkkagi: flick one of my stones straight at the nearest stone of the opponent.
std::string shoot(const Json& state) {
    std::string stone_id;
    double distance = INFINITY;
    double angle = 0;
    for (const Json& mine : state["myStones"].items) {
        for (const Json& theirs : state["opponentStones"].items) {
            const double dx = theirs["x"].number() - mine["x"].number();
            const double dy = theirs["y"].number() - mine["y"].number();
            if (std::hypot(dx, dy) < distance) {
                stone_id = mine["id"].text;
                distance = std::hypot(dx, dy);
                angle = std::fmod(std::atan2(dy, dx) * 180 / std::acos(-1.0) + 360, 360);
            }
        }
    }
    mark("distance", distance);
    const std::string power = state["legalPowerRange"].items[1].text;
    return R"({"stoneId":")" + stone_id + R"(","angle":)" + std::to_string(angle) + R"(,"power":)" + power + "}";
}

// The board games: play any move that is allowed.
std::string move(const Json& state) {
    std::vector<std::string> allowed;
    const std::vector<Json>& banned = state["bannedMoves"].items;
    for (const Json& legal : state["legalMoves"].items) {
        const auto is_same = [&](const Json& other) { return other.text == legal.text; };
        if (std::none_of(banned.begin(), banned.end(), is_same)) allowed.push_back(legal.text);
    }
    if (allowed.empty()) allowed.push_back(state["legalMoves"].items[0].text);
    mark("choices", allowed.size());
    // The position is the seed, so that the same game can be played again.
    const std::size_t seed = std::hash<std::string>()(state["position"].text + state["turn"].text);
    return R"({"move":")" + allowed[seed % allowed.size()] + R"("})";
}

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line);) {
        const char* at = line.c_str();
        const Json input = Json::read(at);
        const std::string action = input["game"].text == "alkkagi" ? shoot(input["state"]) : move(input["state"]);
        std::cout << action << std::endl;  // std::endl flushes. Without that, the answer never arrives.
    }
}
