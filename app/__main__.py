from app.start.installed import main

if __name__ == "__main__":
    main()
