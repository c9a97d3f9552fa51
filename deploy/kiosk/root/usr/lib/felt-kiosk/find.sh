# shellcheck shell=bash
# Where Felt is.

runs_felt() { [[ -L ${FELT_ROOT:-}/etc/systemd/system/multi-user.target.wants/felt.service ]]; }

# FELT_ADDRESS as people write it: with or without http://, a port, or /tv.
given_address() {
  [[ $FELT_ADDRESS =~ ^[[:space:]]*([Hh][Tt][Tt][Pp][Ss]?://)?([[:alnum:].-]+|\[[[:xdigit:]:]+\])(:[0-9]{1,5})?(/.*)?[[:space:]]*$ ]] || return 1
  local scheme=${BASH_REMATCH[1]:-http://}
  echo "${scheme,,}${BASH_REMATCH[2]}${BASH_REMATCH[3]}"
}

own_address() {
  local address
  address=$(sed -nE "s/^\s*ADDR\s*=\s*[\"']?([^\"' ]*).*/\1/p" "${FELT_ROOT:-}/etc/default/felt" 2>/dev/null | tail -n 1)
  address=${address:-:80}
  [[ $address == *:* ]] || address=:$address
  [[ ${address%:*} != @(|0.0.0.0|\[::\]) ]] || address=127.0.0.1:${address##*:}
  echo "http://$address"
}

# Its box on the mesh, as felt-mesh was told.
mesh_address() { cat "${FELT_ROOT:-}/var/lib/felt-mesh/box" 2>/dev/null; }

# announced [VENUE]
announced() {
  timeout 8 avahi-browse --resolve --parsable --terminate _felt._tcp 2>/dev/null |
    awk -F ';' -v id="${1:+\"id=$1\"}" '
      $1 == "=" && $8 ~ /^[0-9.]+$/ && $9 ~ /^[0-9]+$/ && (id == "" || index($0, id)) { print "http://" $8 ":" $9 }' |
    sort -u | head -n 8
}

# Told where to look, the kiosk takes whichever venue is there.
is_told() { [[ ${FELT_ADDRESS:-} ]] || runs_felt; }

# candidates VENUE LAST_ADDRESS: the addresses to try, the likeliest first.
candidates() {
  if [[ ${FELT_ADDRESS:-} ]]; then
    given_address
  elif runs_felt; then
    own_address
  else
    # The mesh comes last even if Felt was last there: in the room, a screen needs no internet.
    [[ ! $2 || $2 == "$(mesh_address)" ]] || echo "$2"
    # With no venue yet, any Felt nearby would take a display that has joined another's mesh.
    [[ $1 ]] || mesh_address
    announced "$1"
    printf 'http://%s\n' felt.local felt.local:8080 127.0.0.1 127.0.0.1:8080
    [[ ! $1 ]] || mesh_address
  fi
}

# ask ADDRESS KEY: prints the venue's id, whether it hears the page, and the id of a reboot that stands.
# Felt takes no sign of life from this, so a dead page is still seen to be offline.
ask() {
  curl --disable --silent --fail --globoff --noproxy '*' --connect-timeout 2 --max-time 5 --max-filesize 2M \
    "$1/api/v1/views?topic=screens/$2" |
    jq --exit-status --raw-output '.views[0].data
      | "\(.venueId // empty) \(.isOnline) \(.order | select(.kind == "reboot").id // "-")"' 2>/dev/null |
    grep -xE '[[:alnum:]-]{1,64} (true|false) [[:alnum:]-]{1,64}'
}
